//! Nests the parsed lines into a tree, without recursion.

use super::{BlockAction, CodeLine};
use crate::line::{BlockKeyword, LineRole, ParsedLine};
use crate::source::Span;
use crate::tree::{Branch, Else, Expression, If, Name, Statement, StatementKind, Sub, Tree, While};

/// There is one parsed line and one step for each entry. A line with a mistake has no parsed form.
pub fn build(entries: &[CodeLine], parsed_lines: Vec<Option<ParsedLine>>, steps: &[BlockAction]) -> Tree {
    let mut builder = Builder::default();
    let mut last = Span::default();
    for ((entry, parsed), step) in entries.iter().zip(parsed_lines).zip(steps) {
        let span = entry.line.code_span();
        for _ in 0..step.abandons {
            builder.close(last.after());
        }
        if step.invents_if {
            builder.add(ParsedLine::If(Expression::missing(span.before())), span.before());
        }
        let parsed = parsed.or_else(|| entry.role.map(|role| stand_in(role, span)));
        if let Some(parsed) = parsed.filter(|_| entry.role.is_none() || step.takes_effect) {
            builder.add(parsed, span);
        }
        last = span;
    }
    while !builder.open.is_empty() {
        builder.close(last.after());
    }
    builder.tree
}

/// Keeps a block's shape when one of its lines cannot be read.
fn stand_in(role: LineRole, span: Span) -> ParsedLine {
    let missing = Expression::missing(span);
    match role {
        LineRole::Open(BlockKeyword::If) => ParsedLine::If(missing),
        LineRole::Open(BlockKeyword::For | BlockKeyword::While) => ParsedLine::While(missing),
        LineRole::Open(BlockKeyword::Sub) => ParsedLine::Sub(Name { key: Box::default(), span: span.before() }),
        LineRole::ElseIf | LineRole::Else => ParsedLine::ElseIf(missing),
        LineRole::Close(block) => ParsedLine::End(block),
        LineRole::CloseAny => ParsedLine::End(BlockKeyword::If),
    }
}

#[derive(Default)]
struct Builder {
    tree: Tree,
    /// The blocks still being filled, outermost first.
    open: Vec<Statement>,
}

impl Builder {
    fn add(&mut self, parsed: ParsedLine, span: Span) {
        let (body, end) = (Vec::new(), span);
        let kind = match parsed {
            ParsedLine::Simple(kind) => return self.body().push(Statement { kind, span }),
            ParsedLine::End(_) => return self.close(span),
            ParsedLine::ElseIf(condition) => {
                if let Some(block) = self.innermost_if() {
                    block.branches.push(Branch { span, condition, body });
                }
                return;
            }
            ParsedLine::Else => {
                if let Some(block) = self.innermost_if() {
                    block.otherwise.get_or_insert(Else { span, body });
                }
                return;
            }
            ParsedLine::If(condition) => {
                let branches = vec![Branch { span, condition, body }];
                StatementKind::If(If { branches, otherwise: None, end })
            }
            ParsedLine::While(condition) => StatementKind::While(Box::new(While { condition, body, end })),
            ParsedLine::For(header) => StatementKind::For(header),
            ParsedLine::Sub(name) => StatementKind::Sub(Sub { name, body, end }),
        };
        self.open.push(Statement { kind, span });
    }

    fn close(&mut self, end: Span) {
        let Some(mut statement) = self.open.pop() else {
            return;
        };
        match &mut statement.kind {
            StatementKind::If(block) => block.end = end,
            StatementKind::While(block) => block.end = end,
            StatementKind::For(block) => block.end = end,
            StatementKind::Sub(block) => block.end = end,
            _ => {}
        }
        self.body().push(statement);
    }

    fn innermost_if(&mut self) -> Option<&mut If> {
        match &mut self.open.last_mut()?.kind {
            StatementKind::If(block) => Some(block),
            _ => None,
        }
    }

    /// Where the next statement goes.
    fn body(&mut self) -> &mut Vec<Statement> {
        let innermost = self.open.last_mut().and_then(|open| match &mut open.kind {
            StatementKind::If(If { otherwise: Some(branch), .. }) => Some(&mut branch.body),
            StatementKind::If(block) => block.branches.last_mut().map(|branch| &mut branch.body),
            StatementKind::While(block) => Some(&mut block.body),
            StatementKind::For(block) => Some(&mut block.body),
            StatementKind::Sub(block) => Some(&mut block.body),
            _ => None,
        });
        innermost.unwrap_or(&mut self.tree.statements)
    }
}
