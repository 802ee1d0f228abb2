//! Reads from a program's text what is done on purpose, so that hints keep quiet about it.

use foldhash::HashSet;
use syntax::source::Span;
use syntax::tree::{Chain, Expression, ExpressionKind, MemberName, Operator, Statement, StatementKind, Target};
use syntax::visit;

use super::Checked;
use crate::library::{Effects, ValueType};
use crate::world::hints::Intent;

struct Survey<'a> {
    text: &'a str,
    checked: &'a Checked,
    intent: Intent,
    /// Each call that reads a file, and its path as it is written.
    reads: Vec<(Span, &'a str)>,
    /// In lower case.
    written_paths: HashSet<String>,
}

pub fn intent(text: &str, checked: &Checked) -> Intent {
    let statements = &checked.tree.statements;
    let mut survey =
        Survey { text, checked, intent: Intent::default(), reads: Vec::new(), written_paths: HashSet::default() };
    let mut once = HashSet::default();
    add_run_once(statements, goto_loops(checked), &mut once);
    visit::statements(statements, &mut |statement| survey.statement(statement, once.contains(&statement.span)));

    let Survey { mut intent, reads, written_paths, .. } = survey;
    let own_reads = reads.into_iter().filter(|(_, path)| written_paths.contains(&path.to_lowercase()));
    intent.own_file_reads = own_reads.map(|(call, _)| call).collect();
    intent.number_tests.sort_by_key(|test| (test.start, std::cmp::Reverse(test.end)));
    intent.number_tests.dedup_by(|inner, outer| inner.end <= outer.end);
    intent
}

/// From the first label that a `Goto` jumps back to, to the last such `Goto`, in the main program.
fn goto_loops(checked: &Checked) -> Option<Span> {
    let mut loops = None;
    let main = checked.tree.statements.iter().filter(|statement| !matches!(statement.kind, StatementKind::Sub(_)));
    for statement in main {
        visit::statements(std::slice::from_ref(statement), &mut |statement| {
            if let StatementKind::Goto(name) = &statement.kind
                && let Some(label) = checked.symbols.labels.get(&name.key).and_then(|label| label.definitions.first())
                && label.start < name.span.start
            {
                let start = loops.map_or(label.start, |loops: Span| loops.start.min(label.start));
                loops = Some(Span::new(start, name.span.end));
            }
        });
    }
    loops
}

fn add_run_once(statements: &[Statement], goto_loops: Option<Span>, once: &mut HashSet<Span>) {
    for statement in statements {
        match &statement.kind {
            _ if goto_loops.is_some_and(|loops| (loops.start..loops.end).contains(&statement.span.start)) => {}
            StatementKind::If(block) => {
                let bodies = block.branches.iter().map(|branch| &branch.body);
                let bodies = bodies.chain(block.otherwise.iter().map(|otherwise| &otherwise.body));
                bodies.for_each(|body| add_run_once(body, goto_loops, once));
            }
            StatementKind::Assign { .. } | StatementKind::CallMethod(_) => drop(once.insert(statement.span)),
            _ => {}
        }
    }
}

impl<'a> Survey<'a> {
    fn statement(&mut self, statement: &Statement, runs_once: bool) {
        match &statement.kind {
            StatementKind::Assign { target: Target::Member(name), value } => {
                self.call(name, std::slice::from_ref(value), statement.span, runs_once)
            }
            StatementKind::CallMethod(call) => self.call(&call.method, &call.arguments, call.span(), runs_once),
            StatementKind::If(block) => block.branches.iter().for_each(|branch| self.condition(&branch.condition)),
            StatementKind::While(block) => self.condition(&block.condition),
            _ => {}
        }
        visit::expressions(statement, &mut |expression| match &expression.kind {
            ExpressionKind::Call(call) => self.call(&call.method, &call.arguments, call.span(), runs_once),
            ExpressionKind::Chain(chain) if only_converts(chain) => self.intent.number_tests.push(expression.span),
            _ => {}
        });
    }

    fn call(&mut self, name: &MemberName, values: &[Expression], span: Span, runs_once: bool) {
        let Some(member) = self.checked.symbols.member(name) else { return };
        for (takes, value) in member.value_types().into_iter().zip(values) {
            match takes {
                ValueType::Shape | ValueType::Color => {
                    self.intent.run_once.extend(runs_once.then_some(span));
                    let is_named = value.bare_name().is_some() || matches!(value.kind, ExpressionKind::Text(_));
                    self.intent.from_table.extend((!is_named).then_some(span));
                    let variable = value.bare_name().and_then(|name| self.checked.symbols.variables.get(&name.key));
                    let assigned = variable.and_then(|variable| variable.definitions.first());
                    self.intent.too_early.extend(assigned.filter(|assigned| **assigned > span).map(|_| span));
                }
                ValueType::Path if member.effects.contains(Effects::WRITES_FILE) => {
                    self.written_paths.insert(value.span.of(self.text).to_lowercase());
                }
                ValueType::Path => self.reads.push((span, value.span.of(self.text))),
                _ => {}
            }
        }
    }

    /// Small Basic works out every part of a condition, so those that a test guards see words too.
    fn condition(&mut self, condition: &Expression) {
        let mut has_test = false;
        visit::parts(condition, &mut |part| {
            if let ExpressionKind::Chain(chain) = &part.kind
                && let [link] = &chain.rest[..]
                && matches!(link.operator, Operator::Equal | Operator::NotEqual)
            {
                has_test |=
                    self.is_made_from(&chain.first, &link.operand) || self.is_made_from(&link.operand, &chain.first);
            }
        });
        self.intent.number_tests.extend(has_test.then_some(condition.span));
    }

    /// Whether `changed` is such as `value + 0` or `Math.Floor(value)`.
    fn is_made_from(&self, changed: &Expression, value: &Expression) -> bool {
        let is_value = |part: &Expression| part.span.of(self.text).eq_ignore_ascii_case(value.span.of(self.text));
        match &changed.kind {
            _ if matches!(value.kind, ExpressionKind::Number(_)) => false,
            ExpressionKind::Chain(chain) => {
                let mut operands = [&chain.first].into_iter().chain(chain.rest.iter().map(|link| &link.operand));
                operands.clone().any(is_value)
                    && operands.all(|part| is_value(part) || matches!(part.kind, ExpressionKind::Number(_)))
            }
            ExpressionKind::Call(call) => {
                &*call.method.object.key == "math" && matches!(&call.arguments[..], [only] if is_value(only))
            }
            _ => false,
        }
    }
}

/// `x * 1` and its like are good for nothing but making a number of a variable that may be a word.
fn only_converts(Chain { first, rest }: &Chain) -> bool {
    use ExpressionKind::{Number, Text};
    let [link] = &rest[..] else { return false };
    match (&first.kind, link.operator, &link.operand.kind) {
        (Text(_), ..) | (.., Text(_)) => false,
        (_, Operator::Multiply | Operator::Divide, Number(1.0)) | (Number(1.0), Operator::Multiply, _) => true,
        (_, Operator::Subtract, Number(0.0)) => true,
        _ => false,
    }
}
