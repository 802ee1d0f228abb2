//! Words from Python, C, Logo and QBasic, and the Small Basic way to say the same.

use syntax::source::{Diagnostic, Span, excerpt};
use syntax::{Message, MessageArg, message};

use crate::library::{Member, MemberKind, OBJECTS};

/// Foreign commands and functions, and an example that does their job.
const EXAMPLES: &[(&[&str], &str)] = &[
    (
        &["print", "printf", "println", "puts", "echo", "say", "cout", "output", "display", "alert"],
        "TextWindow.WriteLine(\"Hello\")",
    ),
    (&["input", "raw_input", "scanf", "cin", "ask", "prompt", "readline"], "answer = TextWindow.Read()"),
    (&["cls", "clearscreen", "cs"], "TextWindow.Clear()"),
    (&["sleep", "wait"], "Program.Delay(1000)"),
    (&["exit", "quit", "halt"], "Program.End()"),
    (&["forward", "fd"], "Turtle.Move(100)"),
    (&["back", "backward", "bk"], "Turtle.Move(-100)"),
    (&["right", "rt"], "Turtle.Turn(90)"),
    (&["left", "lt"], "Turtle.Turn(-90)"),
    (&["pu"], "Turtle.PenUp()"),
    (&["pd"], "Turtle.PenDown()"),
    (&["setxy", "setpos", "setposition"], "Turtle.MoveTo(100, 200)"),
    (&["setpencolor", "setpc"], "GraphicsWindow.PenColor = \"Red\""),
    (&["pset", "plot"], "GraphicsWindow.SetPixel(10, 20, \"Red\")"),
    (&["circle", "drawcircle"], "GraphicsWindow.DrawEllipse(10, 10, 50, 50)"),
    (&["fillcircle"], "GraphicsWindow.FillEllipse(10, 10, 50, 50)"),
    (&["addcircle"], "ball = Shapes.AddEllipse(50, 50)"),
    (&["locate"], "TextWindow.CursorTop = 5"),
    (&["beep"], "Sound.PlayBellRing()"),
    (&["rnd", "rand", "random", "randint", "randrange"], "roll = Math.GetRandomNumber(6)"),
    (&["sqr", "sqrt"], "root = Math.SquareRoot(9)"),
    (&["pow"], "cube = Math.Power(2, 3)"),
    (&["mod"], "rest = Math.Remainder(7, 2)"),
    (&["int", "trunc"], "whole = Math.Floor(2.5)"),
    (&["len", "length", "strlen"], "letters = Text.GetLength(\"Hello\")"),
    (&["mid", "substr", "substring"], "part = Text.GetSubText(\"Hello\", 2, 3)"),
    (&["upper", "ucase", "toupper", "touppercase"], "loud = Text.ConvertToUpperCase(\"Hello\")"),
    (&["lower", "lcase", "tolower", "tolowercase"], "quiet = Text.ConvertToLowerCase(\"Hello\")"),
    (&["chr"], "letter = Text.GetCharacter(65)"),
    (&["asc", "ord"], "code = Text.GetCharacterCode(\"A\")"),
    (&["repeat"], "For i = 1 To 4\n  Turtle.Move(100)\nEndFor"),
];

/// Words that other languages put in front of a new variable.
const DECLARATIONS: &[&str] = &[
    "dim", "var", "let", "const", "make", "set", "global", "local", "string", "integer", "bool", "char", "double",
    "int", "float",
];

type Advice = fn() -> Message;

/// Foreign words that Small Basic does without.
const NEEDLESS: &[(&[&str], Advice)] = &[
    (DECLARATIONS, || message!("declaration-note")),
    (&["str", "val"], || message!("conversion-note")),
    (&["import", "from", "using", "include", "require"], || message!("import-note")),
    (&["return"], || message!("return-note")),
    (&["break", "continue"], || message!("break-note")),
    (&["call", "gosub"], || message!("call-sub-note")),
    (&["do", "until", "forever"], || message!("repeat-note")),
    (&["select", "switch", "case"], || message!("switch-note")),
    (&["pass", "randomize", "begin"], || message!("needless-line-note")),
];

/// Other names for a member, which takes the same values.
const MEMBERS: &[(&str, &[&str], &str)] = &[
    ("TextWindow", &["print", "println", "printline", "writeln"], "WriteLine"),
    ("TextWindow", &["readline", "readln", "input"], "Read"),
    ("Turtle", &["forward", "fd", "walk"], "Move"),
    ("Turtle", &["right", "rotate"], "Turn"),
    ("Turtle", &["goto"], "MoveTo"),
    ("Math", &["sqrt"], "SquareRoot"),
    ("Math", &["pow"], "Power"),
    ("Math", &["mod"], "Remainder"),
    ("Math", &["ceil"], "Ceiling"),
    ("Math", &["random", "randomnumber", "getrandom"], "GetRandomNumber"),
    ("Program", &["sleep", "wait", "pause"], "Delay"),
    ("Program", &["exit", "quit", "stop"], "End"),
    ("Text", &["length", "len"], "GetLength"),
];

const OBJECT_NAMES: &[(&[&str], &str)] = &[
    (&["console", "text", "window", "textbox"], "TextWindow"),
    (&["graphics", "graphic", "screen", "canvas"], "GraphicsWindow"),
    (&["time"], "Clock"),
];

/// The message for a command that is not one of the program's subs, if it is known from elsewhere.
pub fn foreign_command(word: Span, text: &str) -> Option<Diagnostic> {
    let typed = word.of(text);
    if let Some(advice) = foreign_advice(typed) {
        return Some(Diagnostic::error(word, message!("foreign-command", typed = excerpt(typed))).with_note(advice));
    }
    let members = members_named(typed);
    let mistake = Diagnostic::error(word, message!("missing-object", member = members.first()?.name));
    Some(match members[..] {
        [only] => mistake.with_fix(syntax::source::Fix::replace(word, &format!("{}.{}", only.object, only.name))),
        _ => mistake.with_note(perhaps(&members)),
    })
}

/// Advice for a word from another language, or for a member that lacks its object.
pub fn advice(word: &str) -> Option<Message> {
    let members = members_named(word);
    foreign_advice(word).or_else(|| (!members.is_empty()).then(|| perhaps(&members)))
}

pub fn foreign_advice(word: &str) -> Option<Message> {
    let example = look_up(EXAMPLES, word).map(|example| match example.contains('\n') {
        true => message!("long-example-note", example),
        false => message!("example-note", example),
    });
    example.or_else(|| look_up(NEEDLESS, word).map(|advice| advice()))
}

/// Advice for a variable that is never assigned, if it may have been meant as something built in.
pub fn foreign_value(word: &str) -> Option<Message> {
    if ["null", "nil", "none", "nothing"].contains(&word) {
        return Some(message!("empty-value-note"));
    }
    if word == "rnd" {
        return foreign_advice(word);
    }
    let mut members = members_named(word);
    // `width` or `title` is likely a variable of the program's own, but `hour` or `mouseX` is not.
    members.retain(|member| matches!(member.kind, MemberKind::Property { set: None, .. }) || word.starts_with("mouse"));
    (!members.is_empty()).then(|| perhaps(&members))
}

pub fn is_declaration(word: &str) -> bool {
    has(DECLARATIONS, word)
}

pub fn member_for(object: &str, word: &str) -> Option<&'static str> {
    let found = MEMBERS.iter().find(|(owner, words, _)| *owner == object && has(words, word));
    found.map(|(_, _, member)| *member)
}

pub fn object_for(word: &str) -> Option<&'static str> {
    look_up(OBJECT_NAMES, word)
}

pub fn perhaps(members: &[&Member]) -> Message {
    let signatures = members.iter().map(|member| MessageArg::from(member.signature()));
    let choices = signatures.reduce(|first, second| message!("either", first, second).into());
    message!("perhaps-note", choices = choices.unwrap_or(MessageArg::List(Vec::new())))
}

fn members_named(word: &str) -> Vec<&'static Member> {
    let members = OBJECTS.iter().filter_map(|object| object.find_member(word));
    members.filter(|member| !member.hidden).collect()
}

fn look_up<Found: Copy>(table: &[(&[&str], Found)], word: &str) -> Option<Found> {
    table.iter().find(|(words, _)| has(words, word)).map(|(_, value)| *value)
}

fn has(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use syntax::source::Source;

    use super::*;
    use crate::library::find_object;

    #[test]
    fn every_example_is_a_correct_program() {
        for (_, example) in EXAMPLES {
            assert_eq!(crate::check::check(&Source::new("example.sb", example)).diagnostics, []);
        }
    }

    #[test]
    fn every_name_offered_is_in_the_library() {
        for (object, _, member) in MEMBERS {
            assert!(find_object(object).and_then(|object| object.find_member(member)).is_some(), "{object}.{member}");
        }
        for (_, object) in OBJECT_NAMES {
            assert!(find_object(object).is_some(), "{object}");
        }
    }
}
