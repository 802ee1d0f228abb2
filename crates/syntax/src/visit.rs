//! Walks over a tree in source order.

use super::tree::{Expression, ExpressionKind, Statement, StatementKind, Target};

/// Calls `visit` for every statement, and for a block before the statements in it.
pub fn statements<'a>(body: &'a [Statement], visit: &mut impl FnMut(&'a Statement)) {
    for statement in body {
        visit(statement);
        match &statement.kind {
            StatementKind::If(block) => {
                for branch in &block.branches {
                    statements(&branch.body, visit);
                }
                if let Some(branch) = &block.otherwise {
                    statements(&branch.body, visit);
                }
            }
            StatementKind::While(block) => statements(&block.body, visit),
            StatementKind::For(block) => statements(&block.body, visit),
            StatementKind::Sub(block) => statements(&block.body, visit),
            _ => {}
        }
    }
}

/// Calls `visit` for every expression of one statement, leaving out those of its body.
pub fn expressions<'a>(statement: &'a Statement, visit: &mut impl FnMut(&'a Expression)) {
    let mut walk = |expression| parts(expression, visit);
    match &statement.kind {
        StatementKind::Assign { target, value } => {
            if let Target::Variable(variable) = target {
                variable.indices.iter().for_each(&mut walk);
            }
            walk(value);
        }
        StatementKind::CallMethod(call) => call.arguments.iter().for_each(walk),
        StatementKind::If(block) => block.branches.iter().for_each(|branch| walk(&branch.condition)),
        StatementKind::While(block) => walk(&block.condition),
        StatementKind::For(block) => [&block.start, &block.limit].into_iter().chain(&block.step).for_each(walk),
        StatementKind::CallSub(_) | StatementKind::Goto(_) | StatementKind::Label(_) | StatementKind::Sub(_) => {}
    }
}

/// Calls `visit` for `expression`, then for all that is inside it.
pub fn parts<'a>(expression: &'a Expression, visit: &mut impl FnMut(&'a Expression)) {
    visit(expression);
    let inside = match &expression.kind {
        ExpressionKind::Variable(variable) => &variable.indices[..],
        ExpressionKind::Call(call) => &call.arguments,
        ExpressionKind::Negate(operand) => std::slice::from_ref(&**operand),
        ExpressionKind::Chain(chain) => {
            parts(&chain.first, visit);
            for link in &chain.rest {
                parts(&link.operand, visit);
            }
            return;
        }
        _ => return,
    };
    for expression in inside {
        parts(expression, visit);
    }
}
