//! Finds what the help pane should explain.

use engine::library::{Member, MemberKind, Object, find_object};
use messages::Catalogue;
use syntax::{Message, Token, TokenKind, message};

use crate::line_at;

#[derive(Clone, Copy)]
pub enum HoverTarget {
    Object(&'static Object),
    /// With the number of the argument that the caret is in.
    Member(&'static Member, Option<usize>),
    Keyword(TokenKind),
}

/// The word at `offset`, or else the call around it, or else what its line starts with.
pub fn hover(text: &str, offset: usize) -> Option<HoverTarget> {
    let (line, before) = line_at(text, offset);
    let (caret, tokens) = (before.len(), syntax::tokenize(line));
    let word = |place: usize| {
        let token = tokens.get(place)?;
        let member = member_at(line, &tokens, place).map(|member| HoverTarget::Member(member, None));
        member
            .or(find_object(token.span.of(line)).map(HoverTarget::Object))
            .or(token.kind.keyword().map(|_| HoverTarget::Keyword(token.kind)))
    };
    let mut touching = (0..tokens.len())
        .filter(|&place| (tokens[place].span.range().start..=tokens[place].span.range().end).contains(&caret));
    let before = &tokens[..tokens.partition_point(|token| token.span.range().end <= caret)];
    touching
        .find_map(word)
        .or_else(|| open_call(line, before).map(|(member, argument)| HoverTarget::Member(member, Some(argument))))
        .or_else(|| [2, 0, 4].into_iter().find_map(word))
}

impl HoverTarget {
    /// Such as `Turtle.Move`.
    pub fn name(self) -> String {
        match self {
            Self::Member(member, _) => format!("{}.{}", member.object, member.name),
            _ => self.title(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Object(object) => object.name.to_owned(),
            Self::Member(member, _) => member.signature(),
            Self::Keyword(kind) => kind.keyword().unwrap_or_default().to_owned(),
        }
    }

    /// In Markdown. A translation's id for it is such as `help-Turtle` or `help-Turtle-Move`.
    pub fn explanation(self, catalogue: &Catalogue) -> String {
        match self {
            Self::Object(object) => catalogue.help(&format!("help-{}", object.name), &object.help()),
            Self::Member(member, _) => catalogue.help(&help_id(member), &member.help()),
            Self::Keyword(kind) => catalogue.word(&keyword_help(kind).0),
        }
    }

    /// The name and help of the parameter that the caret is in. Its id is such as `help-Turtle-Move-distance`.
    pub fn parameter(self, catalogue: &Catalogue) -> Option<(&'static str, String)> {
        let Self::Member(member @ Member { kind: MemberKind::Method { parameters, .. }, .. }, Some(argument)) = self
        else {
            return None;
        };
        let parameter = parameters.get(argument)?;
        Some((parameter.name, catalogue.help(&format!("{}-{}", help_id(member), parameter.name), parameter.help)))
    }

    /// The name and help of each parameter.
    pub fn parameters(self, catalogue: &Catalogue) -> Vec<(&'static str, String)> {
        let Self::Member(member, _) = self else { return Vec::new() };
        (0..).map_while(|argument| Self::Member(member, Some(argument)).parameter(catalogue)).collect()
    }

    pub fn example(self) -> &'static str {
        match self {
            Self::Object(_) => "",
            Self::Member(member, _) => member.example(),
            Self::Keyword(kind) => keyword_help(kind).1,
        }
    }
}

fn help_id(member: &Member) -> String {
    format!("help-{}-{}", member.object, member.name)
}

/// The member that the token at `place` names.
pub fn member_at(line: &str, tokens: &[Token], place: usize) -> Option<&'static Member> {
    match tokens.get(..=place)? {
        [.., object, dot, name] if dot.kind == TokenKind::Dot => {
            find_object(object.span.of(line))?.find_member(name.span.of(line))
        }
        _ => None,
    }
}

/// The innermost call that is still open after `tokens`, and the number of the argument that they end in.
pub fn open_call(line: &str, tokens: &[Token]) -> Option<(&'static Member, usize)> {
    let mut open: Vec<(usize, usize)> = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        match (token.kind, open.last_mut()) {
            (TokenKind::OpenRound, _) => open.push((place, 0)),
            (TokenKind::CloseRound, _) => drop(open.pop()),
            (TokenKind::Comma, Some((_, argument))) => *argument += 1,
            _ => {}
        }
    }
    open.iter()
        .rev()
        .find_map(|&(bracket, argument)| Some((member_at(line, tokens, bracket.checked_sub(1)?)?, argument)))
}

/// An explanation and an example.
fn keyword_help(kind: TokenKind) -> (Message, &'static str) {
    use TokenKind::*;
    match kind {
        If | Then | EndIf => {
            (message!("keyword-if"), "age = 10\nIf age < 12 Then\n  TextWindow.WriteLine(\"Half price\")\nEndIf")
        }
        Else | ElseIf => (
            message!("keyword-else"),
            "n = 5\nIf n < 0 Then\n  sign = \"minus\"\nElseIf n > 0 Then\n  sign = \"plus\"\nElse\n  sign = \"zero\"\nEndIf\nTextWindow.WriteLine(sign)",
        ),
        And | Or => (
            message!("keyword-and-or"),
            "age = 10\nIf age > 9 And age < 13 Then\n  TextWindow.WriteLine(\"Welcome\")\nEndIf",
        ),
        For | To | Step | EndFor => {
            (message!("keyword-for"), "For n = 2 To 10 Step 2\n  TextWindow.WriteLine(n)\nEndFor")
        }
        While | EndWhile => {
            (message!("keyword-while"), "n = 1\nWhile n < 100\n  TextWindow.WriteLine(n)\n  n = n * 2\nEndWhile")
        }
        Sub | EndSub => (message!("keyword-sub"), "Greet()\nSub Greet\n  TextWindow.WriteLine(\"Hello\")\nEndSub"),
        _ => (message!("keyword-goto"), "again:\nTurtle.Move(50)\nTurtle.Turn(80)\nGoto again"),
    }
}
