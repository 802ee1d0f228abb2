//! Joining texts: a row of `+` signs that can only join, and adding to the text in a variable.

use syntax::source::Span;

use super::binary::Meaning;
use super::node::{Node, Operand};
use crate::library::Shortcut;
use crate::machine::code::{Chain, Expression, Operator, Slot};
use crate::machine::runner::Runner;
use crate::value::{Ascii, End, Scalar, TextBuilder, Value};

/// `"Score: " + score + "!"`
pub struct Concat(Box<[(Operand, Span)]>);

impl Concat {
    /// One of the first two parts must make sure that nothing from there on is numeric.
    pub fn new(chain: &Chain) -> Option<Self> {
        let Chain { first, rest } = chain;
        let rules_out_numbers =
            |part: &Expression| matches!(part, Expression::Constant(text) if text.rules_out_numbers());
        let only_joins = rest.iter().all(|link| link.operator == Operator::ADD)
            && (rules_out_numbers(first) || rules_out_numbers(&rest[0].operand));
        let parts = [(first, rest[0].span)].into_iter().chain(rest.iter().map(|link| (&link.operand, link.span)));
        only_joins.then(|| Self(parts.map(|(part, span)| (Operand::new(part), span)).collect()))
    }

    /// Goes on from the part at `place`, which has just been given and does not fit after `start`.
    #[inline(never)]
    fn finish(&self, start: Ascii, place: usize, given: Option<Scalar>, runner: &mut Runner) -> Option<Scalar> {
        let mut text = TextBuilder::after(start);
        for (at, (part, span)) in self.0.iter().enumerate().skip(place) {
            let pushed = match part {
                _ if at == place => text.push(&runner.cx.take(given)?),
                Operand::Leaf(leaf) => text.push(leaf.find(runner.variables)),
                Operand::Computed(node) => text.push(&node.value(runner)?),
            };
            if let Err(limit) = pushed {
                runner.cx.span = *span;
                return runner.cx.fail(limit.into());
            }
        }
        cov_mark::hit!(built_text);
        runner.cx.give_after_work(Ok(text.finish()))
    }
}

impl Node for Concat {
    #[inline(never)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        let mut start = Ascii::EMPTY;
        for (place, (node, _)) in self.0.iter().enumerate() {
            let given = node.eval(runner);
            match given.and_then(Ascii::of).and_then(|part| start.join(part)) {
                Some(longer) => start = longer,
                None => return self.finish(start, place, given, runner),
            }
        }
        Some(start.into_scalar())
    }
}

/// `text = text + more` or `text = more + text`, once the text is too long for a scalar.
pub struct Append {
    end: End,
    more: Operand,
    meaning: Meaning,
}

impl Append {
    pub fn new(slot: Slot, value: &Expression) -> Option<Self> {
        let (left, right, meaning) = match value {
            Expression::Chain(chain)
                if let [link] = &chain.rest[..]
                    && link.operator == Operator::ADD =>
            {
                (&chain.first, &link.operand, Meaning::Operator(Operator::ADD, link.span))
            }
            Expression::Call(call)
                if let (Some(Shortcut::Joins), [left, right]) = (call.callable.shortcut, &call.arguments[..]) =>
            {
                (left, right, Meaning::call(call))
            }
            _ => return None,
        };
        let (end, more) = match (left, right) {
            (Expression::Variable(own), more) if *own == slot => (End::Back, more),
            (more, Expression::Variable(own)) if *own == slot => (End::Front, more),
            _ => return None,
        };
        Some(Self { end, more: Operand::new(more), meaning })
    }

    /// Adds to the variable where it lies. If it can't, it gives the variable's new value as a node would.
    #[inline(always)]
    pub fn apply(&self, slot: Slot, runner: &mut Runner) -> Result<(), Option<Scalar>> {
        let more = self.more.value(runner).ok_or(None)?;
        let text: &mut Value = &mut runner.variables[slot];
        if self.meaning.joins(&more, text) && text.grow(self.end, &more).is_some() {
            cov_mark::hit!(grown_in_place);
            return Ok(());
        }
        let (left, right) = if self.end == End::Back { (&*text, &more) } else { (&more, &*text) };
        Err(self.meaning.apply(left, right, &mut runner.cx))
    }
}

/// `text = text + more + " "` as one assignment for each `+`, so that the text can grow where it lies.
pub fn split_append(slot: Slot, value: &Expression) -> Option<Vec<Expression>> {
    let Expression::Chain(chain) = value else {
        return None;
    };
    let is_append = matches!(chain.first, Expression::Variable(own) if own == slot)
        && matches!(&chain.rest[..], [first, last] if first.operator == Operator::ADD && last.operator == Operator::ADD && last.operand.is_word());
    let one =
        |link: &_| Expression::Chain(Box::new(Chain { first: chain.first.clone(), rest: vec![Clone::clone(link)] }));
    is_append.then(|| chain.rest.iter().map(one).collect())
}
