//! Damages one token of a correct program at random, and looks at where the first message lands.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use syntax::source::{Source, Span};
use syntax::{LineRole, Token, TokenKind};

use super::{assert_fixes_work, diagnostics, programs_in};

const SLIPS_PER_PROGRAM: usize = 100;

#[test]
fn the_first_message_is_on_the_damaged_line_or_its_opener() {
    let mut random = Pcg32::seed_from_u64(1);
    let (mut rejected, mut on_the_spot, mut single) = (0, 0, 0);
    for (_, program) in programs_in("programs") {
        let original = Source::new("game.sb", &program);
        let mut tokens = syntax::tokenize(&program);
        let openers = opener_of_each_line(&program, &tokens);
        tokens.retain(|token| !matches!(token.kind, TokenKind::Comment | TokenKind::LineEnd));
        for _ in 0..SLIPS_PER_PROGRAM {
            let span = tokens[below(tokens.len(), &mut random)].span;
            let mut damaged = program.clone();
            damaged.replace_range(span.range(), &slip(span, &program, &tokens, &mut random));
            let damaged = Source::new("game.sb", &damaged);
            let mut errors = diagnostics(damaged.text());
            errors.retain(|found| found.is_error());
            let Some(first) = errors.first() else {
                continue;
            };
            let (line, blamed) = (original.line_number(span.start), damaged.line_number(first.span.start));
            rejected += 1;
            on_the_spot += usize::from(blamed == line || blamed == openers[line - 1]);
            single += usize::from(errors.len() == 1);
            assert_fixes_work(damaged.text(), &errors);
        }
    }
    let percent = |count: usize| 100.0 * count as f64 / rejected as f64;
    let measured = format!(
        "Of the {},{:03} that are rejected, {:.1}% get their first message on the damaged line or its opener, and {:.1}% get just one message.",
        rejected / 1000,
        rejected % 1000,
        percent(on_the_spot),
        percent(single),
    );
    let advertised: Vec<&str> = include_str!("../../../../../docs/mistakes.md").split_whitespace().collect();
    assert!(advertised.join(" ").contains(&measured), "docs/mistakes.md should say: {measured}");
    assert!(percent(on_the_spot) >= 97.5 && percent(single) >= 97.5, "{measured}");
}

fn below(limit: usize, random: &mut Pcg32) -> usize {
    random.next_u32() as usize % limit
}

/// What is typed in place of the token at `span`.
fn slip(span: Span, program: &str, tokens: &[Token], random: &mut Pcg32) -> String {
    let token = span.of(program);
    let other = tokens[below(tokens.len(), random)].span.of(program);
    let mut letters: Vec<char> = token.chars().collect();
    let place = below(letters.len(), random);
    match below(7, random) {
        0 => return String::new(),
        1 => return format!("{token} {token}"),
        2 => return other.to_owned(),
        3 => return format!("{other} {token}"),
        4 => drop(letters.remove(place)),
        5 => letters.swap(place, place.saturating_sub(1)),
        _ => letters[place] = char::from(b'a' + below(26, random) as u8),
    }
    letters.into_iter().collect()
}

/// For a closer or an `Else`, the line of its opener. For any other line, its own number.
fn opener_of_each_line(program: &str, tokens: &[Token]) -> Vec<usize> {
    let mut open = Vec::new();
    let lines = syntax::split_lines(program, tokens).zip(1..);
    let opener = |(line, number): (syntax::SourceLine, usize)| match LineRole::of(line.kind(0)) {
        Some(LineRole::Open(_)) => {
            open.push(number);
            number
        }
        Some(LineRole::Close(_)) => open.pop().unwrap(),
        Some(_) => *open.last().unwrap(),
        None => number,
    };
    lines.map(opener).collect()
}
