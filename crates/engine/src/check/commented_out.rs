//! Lines that use `File`, which the original's publishing site turns into comments.
//!
//! The mistakes that follow from that are found by checking the program again with those lines restored.
//! They give way to one message about their cause.

use foldhash::HashSet;
use syntax::source::{Diagnostic, Edit, Fix, Span};
use syntax::tree::{Name, StatementKind, Target};
use syntax::{ParsedLine, SourceLine, TokenKind, message};

use super::{Checked, Symbols, check_as_written};

/// What the site writes above each such line.
const MARK: &str = "' The following line could be harmful and has been automatically commented.";

struct CommentedLine {
    /// What stands between the program and the line: the marks, and the `'`.
    obstacle: Span,
    code: Span,
    /// Without the site's mark, it may be a comment of the author's own.
    is_marked: bool,
    /// The key of the variable that it gives a value.
    assigns: Option<Box<str>>,
}

/// The program with some of its lines restored.
struct Restoration<'a> {
    lines: Vec<&'a CommentedLine>,
    errors: Vec<Diagnostic>,
}

pub fn explain(text: &str, checked: &mut Checked) {
    let lines = commented_lines(text);
    if lines.is_empty() {
        return;
    }
    let Restoration { lines, errors } = best_restoration(text, &lines, checked);
    let Some(first) = lines.first() else {
        return;
    };
    let remains = |mistake: &Diagnostic| {
        let removed = lines.iter().map(|line| line.obstacle).take_while(|obstacle| obstacle.end <= mistake.span.start);
        let start = mistake.span.start - removed.map(|obstacle| obstacle.end - obstacle.start).sum::<u32>();
        let is_same = |other: &Diagnostic| other.span.start == start && other.message.id == mistake.message.id;
        errors.iter().any(|other| other.message == mistake.message || is_same(other))
    };
    let cured: Vec<_> = checked.diagnostics.extract_if(.., |found| found.is_error() && !remains(found)).collect();
    let (count, problem) = (lines.len(), message!("file-lines-commented-out", count = lines.len()));
    let diagnostic = match cured.first() {
        None if lines.iter().any(|line| line.is_marked) => Diagnostic::warning(first.code, problem),
        None => return,
        Some(mistake) => {
            let key = Name::key_of(mistake.span.of(text));
            let nearest = lines.iter().rfind(|line| line.code.start < mistake.span.start).unwrap_or(first);
            let cause = lines.iter().find(|line| line.assigns.as_ref() == Some(&key)).unwrap_or(nearest);
            Diagnostic::error(cause.code, problem)
                .with_related(mistake.span, message!("file-lines-commented-out-label"))
        }
    };
    let fix = Fix { title: message!("fix-restore-file-lines", count), edits: edits(&lines) };
    let place = checked.diagnostics.partition_point(|other| other.span.start < diagnostic.span.start);
    checked.diagnostics.insert(place, diagnostic.with_note(message!("file-lines-commented-out-note")).with_fix(fix));
}

/// The marked lines, and others only if they leave fewer mistakes.
fn best_restoration<'a>(text: &str, all: &'a [CommentedLine], checked: &Checked) -> Restoration<'a> {
    let errors = |diagnostics: &[Diagnostic]| diagnostics.iter().filter(|found| found.is_error()).cloned().collect();
    let restore = |lines: Vec<&'a CommentedLine>| {
        if lines.is_empty() || !checked.has_errors() {
            return Restoration { lines, errors: errors(&checked.diagnostics) };
        }
        let restored = Fix { title: message!("fix-restore-file-lines", count = lines.len()), edits: edits(&lines) };
        Restoration { errors: errors(&check_as_written(&restored.apply(text)).diagnostics), lines }
    };
    let mut best = restore(all.iter().filter(|line| line.is_marked).collect());
    let needed = all.iter().filter(|line| line.is_marked || line.is_only_assignment(&checked.symbols));
    let mut sizes_tried = HashSet::from_iter([best.lines.len()]);
    for lines in [all.iter().collect::<Vec<_>>(), needed.collect()] {
        if !best.errors.is_empty() && sizes_tried.insert(lines.len()) {
            best = std::cmp::min_by_key(best, restore(lines), |restoration| restoration.errors.len());
        }
    }
    best
}

fn edits(lines: &[&CommentedLine]) -> Vec<Edit> {
    lines.iter().map(|line| Edit { span: line.obstacle, replacement: String::new() }).collect()
}

fn commented_lines(text: &str) -> Vec<CommentedLine> {
    let mut found = Vec::new();
    // Where the marks above this line start, and how many there are: one for each time that it was published.
    let mut marks = None;
    for line in syntax::source::lines(text) {
        let written = line.of(text).trim_start();
        match written.strip_prefix('\'') {
            None if written.is_empty() => {}
            None => marks = None,
            Some(_) if written.split_whitespace().eq(MARK.split(' ')) => marks.get_or_insert((line.start, 0)).1 += 1,
            Some(_) => found.extend(CommentedLine::read(text, line, marks.take())),
        }
    }
    found
}

impl CommentedLine {
    fn read(text: &str, line: Span, marks: Option<(u32, usize)>) -> Option<Self> {
        let start_of = |rest: &str| line.end - rest.len() as u32;
        let (start, layers) = marks.unwrap_or((start_of(line.of(text).trim_start()), 1));
        let mut rest = line.of(text);
        if !rest.as_bytes().windows(5).any(|five| five.eq_ignore_ascii_case(b"file.")) {
            return None;
        }
        for _ in 0..layers {
            let Some(comment) = rest.trim_start().strip_prefix('\'') else { break };
            rest = comment.strip_prefix(' ').unwrap_or(comment);
        }
        let tokens = syntax::tokenize(rest);
        let restored = syntax::split_lines(rest, &tokens).next().filter(|restored| !restored.code.is_empty())?;
        let parsed = restored.parse().ok();
        if marks.is_none() && !(parsed.is_some() && uses_file(&restored)) {
            return None;
        }
        let assigns = match parsed {
            Some(ParsedLine::Simple(StatementKind::Assign { target: Target::Variable(variable), .. })) => {
                Some(variable.name.key)
            }
            _ => None,
        };
        let (offset, code) = (start_of(rest), restored.code_span());
        let code = Span::new(offset + code.start, offset + code.end);
        Some(Self { obstacle: Span::new(start, offset), code, is_marked: marks.is_some(), assigns })
    }

    fn is_only_assignment(&self, symbols: &Symbols) -> bool {
        let variable = self.assigns.as_ref().and_then(|key| symbols.variables.get(key));
        variable.is_some_and(|variable| variable.definitions.is_empty())
    }
}

fn uses_file(line: &SourceLine) -> bool {
    (0..line.code.len()).any(|index| line.says(index, "File") && line.kind(index + 1) == TokenKind::Dot)
}
