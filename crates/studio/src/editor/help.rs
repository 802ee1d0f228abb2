//! Finds what the help pane should explain.

use engine::library::{Member, Object, find_object};
use syntax::{Token, TokenKind};

use super::Buffer;

#[derive(Clone, Copy)]
pub enum HoverTarget {
    Object(&'static Object),
    /// With the number of the argument that the caret is in.
    Member(&'static Member, Option<usize>),
    Keyword(TokenKind),
}

impl HoverTarget {
    /// The word at the caret, or else the call around it, or else what its line starts with.
    pub fn at_caret(buffer: &Buffer) -> Option<Self> {
        let (line, caret) = (buffer.line(buffer.caret_line()), buffer.before_caret().len());
        let tokens = syntax::tokenize(line);
        let word = |place: usize| {
            let token = tokens.get(place)?;
            let member = Self::member_at(line, &tokens, place).map(|member| Self::Member(member, None));
            member
                .or(find_object(token.span.of(line)).map(Self::Object))
                .or(token.kind.keyword().map(|_| Self::Keyword(token.kind)))
        };
        let mut touching = (0..tokens.len())
            .filter(|&place| (tokens[place].span.range().start..=tokens[place].span.range().end).contains(&caret));
        let before = &tokens[..tokens.partition_point(|token| token.span.range().end <= caret)];
        touching
            .find_map(word)
            .or_else(|| Self::open_call(line, before))
            .or_else(|| [2, 0, 4].into_iter().find_map(word))
    }

    /// The member that the token at `place` names.
    pub(super) fn member_at(line: &str, tokens: &[Token], place: usize) -> Option<&'static Member> {
        match tokens.get(..=place)? {
            [.., object, dot, name] if dot.kind == TokenKind::Dot => {
                find_object(object.span.of(line))?.find_member(name.span.of(line))
            }
            _ => None,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Object(object) => object.name.to_owned(),
            Self::Member(member, _) => member.signature(),
            Self::Keyword(kind) => kind.keyword().unwrap_or_default().to_owned(),
        }
    }

    pub fn explanation(self) -> String {
        match self {
            Self::Object(object) => object.help(),
            Self::Member(member, _) => member.help(),
            Self::Keyword(kind) => keyword_help(kind).0.to_owned(),
        }
    }

    pub fn example(self) -> &'static str {
        match self {
            Self::Object(_) => "",
            Self::Member(member, _) => member.example(),
            Self::Keyword(kind) => keyword_help(kind).1,
        }
    }

    fn open_call(line: &str, tokens: &[Token]) -> Option<Self> {
        let mut open: Vec<(usize, usize)> = Vec::new();
        for (place, token) in tokens.iter().enumerate() {
            match (token.kind, open.last_mut()) {
                (TokenKind::OpenRound, _) => open.push((place, 0)),
                (TokenKind::CloseRound, _) => drop(open.pop()),
                (TokenKind::Comma, Some((_, argument))) => *argument += 1,
                _ => {}
            }
        }
        open.iter().rev().find_map(|&(bracket, argument)| {
            Some(Self::Member(Self::member_at(line, tokens, bracket.checked_sub(1)?)?, Some(argument)))
        })
    }
}

/// An explanation and an example.
pub(super) fn keyword_help(kind: TokenKind) -> (&'static str, &'static str) {
    use TokenKind::*;
    match kind {
        If | Then | EndIf => (
            "Runs the lines between `Then` and `EndIf` only when the condition is true.",
            "age = 10\nIf age < 12 Then\n  TextWindow.WriteLine(\"Half price\")\nEndIf",
        ),
        Else | ElseIf => (
            "`ElseIf` tries another condition when those above it were false. `Else` runs when all of them were.",
            "n = 5\nIf n < 0 Then\n  sign = \"minus\"\nElseIf n > 0 Then\n  sign = \"plus\"\nElse\n  sign = \"zero\"\nEndIf\nTextWindow.WriteLine(sign)",
        ),
        And | Or => (
            "Joins two conditions. With `And` both must be true. With `Or` one is enough.",
            "age = 10\nIf age > 9 And age < 13 Then\n  TextWindow.WriteLine(\"Welcome\")\nEndIf",
        ),
        For | To | Step | EndFor => (
            "Repeats the lines down to `EndFor` while a variable counts. `Step` says how much to add each time.",
            "For n = 2 To 10 Step 2\n  TextWindow.WriteLine(n)\nEndFor",
        ),
        While | EndWhile => (
            "Repeats the lines down to `EndWhile` for as long as the condition is true.",
            "n = 1\nWhile n < 100\n  n = n * 2\nEndWhile",
        ),
        Sub | EndSub => (
            "Gives a name to some lines. They run whenever you write that name with `()` after it.",
            "Greet()\nSub Greet\n  TextWindow.WriteLine(\"Hello\")\nEndSub",
        ),
        _ => (
            "Jumps to a label, which is a name with a colon after it.",
            "again:\nTurtle.Move(50)\nTurtle.Turn(80)\nGoto again",
        ),
    }
}
