//! Where a `Goto` across a sub's edge really goes.
//!
//! Small Basic's compiler numbers the jump targets of each sub, and of the main program, from 0. It takes a
//! foreign label for whatever has that number where the `Goto` stands. Published programs depend on this.

use foldhash::HashMap;
use syntax::source::Span;
use syntax::tree::{Name, Statement, StatementKind, Tree};
use syntax::visit;

/// A place that the original's code can jump to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Landing {
    /// The label with its name here.
    Label(Span),
    /// The `ElseIf` or `Else` here.
    Branch(Span),
    /// The test of the `While` or `For` here.
    Test(Span),
    /// The first line inside the `For` here.
    Body(Span),
    /// Whatever follows the `EndIf`, `EndWhile` or `EndFor` here.
    After(Span),
}

/// A `Goto` whose label belongs to another sub, or to the main program.
pub struct StrayGoto {
    /// The label's name in the `Goto`.
    pub name: Span,
    pub label: Span,
    pub is_in_sub: bool,
    pub landing: Option<Landing>,
}

pub fn stray_gotos(tree: &Tree) -> Vec<StrayGoto> {
    let mut bodies = vec![Body::default()];
    for statement in &tree.statements {
        match &statement.kind {
            StatementKind::Sub(sub) => {
                let mut body = Body::default();
                body.add(&sub.body);
                bodies.push(body);
            }
            _ => bodies[0].add(std::slice::from_ref(statement)),
        }
    }
    let mut homes = HashMap::default();
    for (home, body) in bodies.iter().enumerate() {
        homes.extend(body.labels.iter().enumerate().map(|(number, label)| (&label.key, (home, number, label.span))));
    }
    let mut strays = Vec::new();
    for (here, body) in bodies.iter().enumerate() {
        for goto in &body.gotos {
            if let Some(&(_, number, label)) = homes.get(&goto.key).filter(|(home, ..)| *home != here) {
                strays.push(StrayGoto { name: goto.span, label, is_in_sub: here > 0, landing: body.landing(number) });
            }
        }
    }
    strays
}

/// The main program, or one sub.
#[derive(Default)]
struct Body<'a> {
    labels: Vec<&'a Name>,
    /// They are numbered after all the labels. An empty one lies in the middle of an expression.
    block_targets: Vec<Option<Landing>>,
    gotos: Vec<&'a Name>,
}

impl<'a> Body<'a> {
    fn landing(&self, number: usize) -> Option<Landing> {
        match self.labels.get(number) {
            Some(label) => Some(Landing::Label(label.span)),
            None => *self.block_targets.get(number - self.labels.len())?,
        }
    }

    fn add(&mut self, statements: &'a [Statement]) {
        visit::statements(statements, &mut |statement| match &statement.kind {
            StatementKind::Label(name) => self.labels.push(name),
            StatementKind::Goto(name) => self.gotos.push(name),
            _ => {}
        });
        self.number_blocks(statements);
    }

    fn number_blocks(&mut self, statements: &[Statement]) {
        for Statement { kind, span } in statements {
            match kind {
                StatementKind::If(block) => {
                    let after = Landing::After(block.end);
                    self.block_targets.push(Some(after));
                    for (place, branch) in block.branches.iter().enumerate() {
                        let next = block.branches.get(place + 1).map(|next| next.span);
                        let next = next.or(block.otherwise.as_ref().map(|otherwise| otherwise.span));
                        self.block_targets.push(Some(next.map_or(after, Landing::Branch)));
                        self.number_blocks(&branch.body);
                    }
                    block.otherwise.iter().for_each(|otherwise| self.number_blocks(&otherwise.body));
                }
                StatementKind::While(block) => {
                    self.block_targets.extend([Some(Landing::After(block.end)), Some(Landing::Test(*span))]);
                    self.number_blocks(&block.body);
                }
                StatementKind::For(block) => {
                    let (after, test, body) = (Landing::After(block.end), Landing::Test(*span), Landing::Body(*span));
                    self.block_targets.extend([Some(after), Some(test), None, Some(body)]);
                    self.number_blocks(&block.body);
                }
                _ => {}
            }
        }
    }
}
