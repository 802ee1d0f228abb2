//! Texts with Small Basic expressions in braces, and the numbers that a script has kept for them.

use std::collections::BTreeMap;
use std::mem::take;

use engine::host::NullHost;
use engine::machine::{Ending, Machine, compile};
use engine::world::Setup;
use syntax::source::{Source, excerpt};
use syntax::tree::Name;
use syntax::{Message, Token, TokenKind, message};

/// More statements than any one expression is lowered to.
const BUDGET: u64 = 100_000;
const RESULT: &str = "result";

#[derive(Debug, Clone, PartialEq)]
pub struct Template(pub Vec<TemplatePart>);

#[derive(Debug, Clone, PartialEq)]
pub enum TemplatePart {
    Text(String),
    /// What stood between braces.
    Code(String),
}

/// Each number as it was written, by its name's key.
#[derive(Debug, Clone, Default)]
pub struct KeptNumbers(BTreeMap<Box<str>, String>);

impl Template {
    pub fn read(written: &str) -> Result<Self, Message> {
        let (mut parts, mut text, mut rest) = (Vec::new(), String::new(), written);
        while let Some(first) = rest.chars().next() {
            rest = &rest[first.len_utf8()..];
            if matches!(first, '{' | '}') && rest.starts_with(first) {
                rest = &rest[1..];
            } else if first == '{' {
                let code;
                (code, rest) = rest.split_once('}').ok_or_else(|| message!("script-open-brace"))?;
                parts.extend([TemplatePart::Text(take(&mut text)), TemplatePart::Code(code.trim().to_owned())]);
                continue;
            }
            text.push(first);
        }
        parts.push(TemplatePart::Text(text));
        parts.retain(|part| *part != TemplatePart::Text(String::new()));
        Ok(Self(parts))
    }

    pub fn of_text(text: &str) -> Self {
        Self(Vec::from_iter((!text.is_empty()).then(|| TemplatePart::Text(text.to_owned()))))
    }

    /// All of it, if it has no code.
    pub fn plain_text(&self) -> Option<&str> {
        match &self.0[..] {
            [] => Some(""),
            [TemplatePart::Text(text)] => Some(text),
            _ => None,
        }
    }

    pub fn written(&self) -> String {
        let write = |part: &TemplatePart| match part {
            TemplatePart::Text(text) => text.replace('{', "{{").replace('}', "}}"),
            TemplatePart::Code(code) => format!("{{{code}}}"),
        };
        self.0.iter().map(write).collect()
    }

    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|part| if let TemplatePart::Code(code) = part { Some(&**code) } else { None })
    }

    pub fn fill(&self, numbers: &KeptNumbers) -> Result<String, Message> {
        let fill = |part: &TemplatePart| match part {
            TemplatePart::Text(text) => Ok(text.clone()),
            TemplatePart::Code(code) => numbers.evaluate(code),
        };
        self.0.iter().map(fill).collect()
    }
}

/// Whether `code` is one name and nothing else.
pub fn is_name(code: &str) -> bool {
    matches!(syntax::tokenize(code)[..], [Token { kind: TokenKind::Name, .. }])
}

impl KeptNumbers {
    pub fn keep(&mut self, name: &str, number: &str) {
        self.0.insert(Name::key_of(name), number.to_owned());
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(&Name::key_of(name)).map(String::as_str)
    }

    /// Fails if `code` is no expression on the kept names, whatever their numbers.
    pub fn check(&self, code: &str) -> Result<(), Message> {
        self.machine_for(code).map(drop)
    }

    /// The expression runs as a program of its own, which can reach nothing outside.
    pub fn evaluate(&self, code: &str) -> Result<String, Message> {
        let mut machine = self.machine_for(code)?;
        machine.run(&mut NullHost, BUDGET);
        if let Some(Ending::Failed(failure)) = machine.ending() {
            return Err(unworkable(code, failure.diagnostic.message.clone()));
        }
        let result = machine.variables().find(|(name, _)| name.eq_ignore_ascii_case(RESULT));
        Ok(result.and_then(|(_, value)| value.to_text().ok()).unwrap_or_default())
    }

    fn machine_for(&self, code: &str) -> Result<Machine, Message> {
        let (code, mut program) = (code.replace(['\r', '\n'], " "), String::new());
        let tokens = syntax::tokenize(&code);
        let is_dot = |place: usize| tokens.get(place).is_some_and(|token| token.kind == TokenKind::Dot);
        for (place, token) in tokens.iter().enumerate() {
            if token.kind == TokenKind::Name && !is_dot(place + 1) && !is_dot(place.wrapping_sub(1)) {
                let name = token.span.of(&code);
                let number = self.get(name).ok_or_else(|| message!("script-unknown-name", name = excerpt(name)))?;
                // Unlike a text, a number in code keeps only fifteen digits.
                program += &format!("{name} = \"{number}\"\n");
            }
        }
        let compiled = compile(&Source::new("", &format!("{program}{RESULT} = {code}")));
        let mistake = compiled.diagnostics.into_iter().find(|diagnostic| diagnostic.is_error());
        let problem = || unworkable(&code, mistake.map_or(Message::verbatim(""), |mistake| mistake.message));
        Ok(Machine::new(compiled.code.ok_or_else(problem)?, Setup::default()))
    }
}

fn unworkable(code: &str, problem: Message) -> Message {
    message!("script-bad-expression", code = excerpt(code), problem)
}
