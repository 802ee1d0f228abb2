//! Works out formulas in the style of C#, in doubles, while it reads them.

use std::f64::consts::{E, PI};

/// How deep brackets, calls and signs may nest.
const MAX_FORMULA_DEPTH: usize = 100;

/// From the loosest to the tightest. A sign comes before any shorter one that starts it.
const OPERATORS: [&[&str]; 5] = [
    &["||", "or"],
    &["&&", "and"],
    &["==", "=", "<>", "!=", "<=", ">=", "<", ">"],
    &["+", "-"],
    &["*", "/", "%", "mod"],
];

#[derive(Clone, Copy, PartialEq)]
pub enum Term<'a> {
    Double(f64),
    Truth(bool),
    Text(&'a str),
}

use Term::{Double, Text, Truth};

/// `None` if it is malformed, mixes kinds or nests too deeply.
pub fn evaluate(formula: &str) -> Option<Term<'_>> {
    let mut parser = Parser { rest: formula, depth: 0 };
    parser.expression().filter(|_| parser.rest.trim().is_empty())
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn expression(&mut self) -> Option<Term<'a>> {
        let first = self.binary(0)?;
        if !self.eat("?") {
            return Some(first);
        }
        let yes = self.nested(Self::expression)?;
        self.require(":")?;
        choose(first, yes, self.nested(Self::expression)?)
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Option<Term<'a>>) -> Option<Term<'a>> {
        if self.depth == MAX_FORMULA_DEPTH {
            return None;
        }
        self.depth += 1;
        let term = parse(self);
        self.depth -= 1;
        term
    }

    fn binary(&mut self, level: usize) -> Option<Term<'a>> {
        let Some(operators) = OPERATORS.get(level).copied() else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().copied().find(|operator| self.eat(operator)) {
            left = apply(operator, left, self.binary(level + 1)?)?;
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<Term<'a>> {
        if self.eat("-") {
            let Double(double) = self.nested(Self::unary)? else { return None };
            Some(Double(-double))
        } else if self.eat("!") || self.eat("not") {
            let Truth(truth) = self.nested(Self::unary)? else { return None };
            Some(Truth(!truth))
        } else {
            self.primary()
        }
    }

    fn primary(&mut self) -> Option<Term<'a>> {
        if self.eat("(") {
            let inner = self.nested(Self::expression)?;
            return self.require(")").map(|()| inner);
        }
        if self.eat("\"") {
            let (text, rest) = self.rest.split_once('"')?;
            self.rest = rest;
            return Some(Text(text));
        }
        if self.rest.starts_with(|first: char| first.is_ascii_digit()) {
            return self.literal().map(Double);
        }
        match self.word().as_str() {
            "true" => Some(Truth(true)),
            "false" => Some(Truth(false)),
            "iif" => match self.arguments()?[..] {
                [condition, yes, no] => choose(condition, yes, no),
                _ => None,
            },
            "math" => self.math().map(Double),
            _ => None,
        }
    }

    fn math(&mut self) -> Option<f64> {
        self.require(".")?;
        match self.word().as_str() {
            "pi" => Some(PI),
            "e" => Some(E),
            name => match self.arguments()?[..] {
                [Double(only)] => function_of_one(name, only),
                [Double(first), Double(second)] => function_of_two(name, first, second),
                _ => None,
            },
        }
    }

    fn arguments(&mut self) -> Option<Vec<Term<'a>>> {
        const MOST: usize = 3;
        self.require("(")?;
        let mut arguments = vec![self.nested(Self::expression)?];
        while arguments.len() < MOST && self.eat(",") {
            arguments.push(self.nested(Self::expression)?);
        }
        self.require(")").map(|()| arguments)
    }

    fn literal(&mut self) -> Option<f64> {
        let mut rest = after_digits(self.rest)?;
        if let Some(fraction) = rest.strip_prefix('.') {
            rest = after_digits(fraction)?;
        }
        if let Some(exponent) = rest.strip_prefix(['e', 'E']) {
            rest = after_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?;
        }
        let double = self.rest[..self.rest.len() - rest.len()].parse().ok();
        self.rest = rest;
        double
    }

    /// In small letters, and empty if no word is next.
    fn word(&mut self) -> String {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(is_in_word);
        text[..text.len() - self.rest.len()].to_ascii_lowercase()
    }

    /// Skips white space, and then `token` if that is next.
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        let Some((start, rest)) = self.rest.split_at_checked(token.len()) else { return false };
        let is_next =
            start.eq_ignore_ascii_case(token) && !(token.starts_with(is_in_word) && rest.starts_with(is_in_word));
        if is_next {
            self.rest = rest;
        }
        is_next
    }

    fn require(&mut self, token: &str) -> Option<()> {
        self.eat(token).then_some(())
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// There must be at least one.
fn after_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

fn is_same_kind<'a>(one: Term<'a>, other: Term<'a>) -> bool {
    std::mem::discriminant(&one) == std::mem::discriminant(&other)
}

fn choose<'a>(condition: Term<'a>, yes: Term<'a>, no: Term<'a>) -> Option<Term<'a>> {
    let Truth(holds) = condition else { return None };
    is_same_kind(yes, no).then_some(if holds { yes } else { no })
}

fn apply<'a>(operator: &str, left: Term<'a>, right: Term<'a>) -> Option<Term<'a>> {
    Some(match (operator, left, right) {
        ("=" | "==", ..) if is_same_kind(left, right) => Truth(left == right),
        ("<>" | "!=", ..) if is_same_kind(left, right) => Truth(left != right),
        ("||" | "or", Truth(left), Truth(right)) => Truth(left || right),
        ("&&" | "and", Truth(left), Truth(right)) => Truth(left && right),
        ("<", Double(left), Double(right)) => Truth(left < right),
        ("<=", Double(left), Double(right)) => Truth(left <= right),
        (">", Double(left), Double(right)) => Truth(left > right),
        (">=", Double(left), Double(right)) => Truth(left >= right),
        ("+", Double(left), Double(right)) => Double(left + right),
        ("-", Double(left), Double(right)) => Double(left - right),
        ("*", Double(left), Double(right)) => Double(left * right),
        ("/", Double(left), Double(right)) => Double(left / right),
        ("%" | "mod", Double(left), Double(right)) => Double(left % right),
        _ => return None,
    })
}

fn function_of_one(name: &str, x: f64) -> Option<f64> {
    Some(match name {
        "abs" => x.abs(),
        "sign" => f64::from(x.partial_cmp(&0.0)? as i8),
        "sqrt" => x.sqrt(),
        "exp" => libm::exp(x),
        "log" => libm::log(x),
        "log10" => libm::log10(x),
        "floor" => x.floor(),
        "ceiling" => x.ceil(),
        "truncate" => x.trunc(),
        "round" => x.round_ties_even(),
        "sin" => libm::sin(x),
        "cos" => libm::cos(x),
        "tan" => libm::tan(x),
        "asin" => libm::asin(x),
        "acos" => libm::acos(x),
        "atan" => libm::atan(x),
        "sinh" => libm::sinh(x),
        "cosh" => libm::cosh(x),
        "tanh" => libm::tanh(x),
        _ => return None,
    })
}

fn function_of_two(name: &str, x: f64, y: f64) -> Option<f64> {
    Some(match name {
        "pow" => libm::pow(x, y),
        "min" | "max" if x.is_nan() || y.is_nan() => f64::NAN,
        "min" => x.min(y),
        "max" => x.max(y),
        "atan2" => libm::atan2(x, y),
        "ieeeremainder" => libm::remainder(x, y),
        "log" => libm::log(x) / libm::log(y),
        _ => return None,
    })
}
