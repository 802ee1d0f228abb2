//! Collects steps in order, with labels for the places that they jump to, then links them.

use syntax::source::Span;

use super::code::{Action, Address, Step};

/// Stands for an address until [`Layout::link`] replaces it.
pub type Label = usize;

#[derive(Default)]
pub struct Layout {
    /// Each step's `next`, and each address in its action, is a label so far.
    steps: Vec<Step>,
    labels: Vec<LabelTarget>,
    /// The labels that mean whatever comes next.
    open: Vec<Label>,
    statement: Span,
    starts_statement: bool,
}

#[derive(Clone, Copy)]
enum LabelTarget {
    Step(Address),
    SameAs(Label),
}

impl Layout {
    pub fn label(&mut self) -> Label {
        self.labels.push(LabelTarget::Step(0));
        self.labels.len() - 1
    }

    /// Makes `label` mean whatever comes next.
    pub fn place(&mut self, label: Label) {
        self.open.push(label);
    }

    /// A new label for whatever comes next.
    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.place(label);
        label
    }

    pub fn address(&self) -> Address {
        self.steps.len()
    }

    /// The steps that follow belong to the statement at `span`.
    pub fn start_statement(&mut self, span: Span) {
        (self.statement, self.starts_statement) = (span, true);
    }

    pub fn push(&mut self, action: Action) {
        self.close(LabelTarget::Step(self.address()));
        let (next, span) = (self.here(), self.statement);
        let starts_statement = std::mem::take(&mut self.starts_statement);
        self.steps.push(Step { action, next, span, starts_statement });
    }

    /// Sends whatever would arrive here on to `label`, at no cost when running.
    pub fn continue_at(&mut self, label: Label) {
        self.close(LabelTarget::SameAs(label));
    }

    fn close(&mut self, target: LabelTarget) {
        self.open.drain(..).for_each(|label| self.labels[label] = target);
    }

    /// Every loop holds a step, so following labels always ends at one.
    pub fn link(self) -> Vec<Step> {
        let Self { mut steps, labels, .. } = self;
        let resolve = |place: &mut usize| {
            *place = loop {
                match labels[*place] {
                    LabelTarget::Step(address) => break address,
                    LabelTarget::SameAs(label) => *place = label,
                }
            };
        };
        for step in &mut steps {
            resolve(&mut step.next);
            match &mut step.action {
                Action::Branch(_, place) | Action::CallSub(place) | Action::SetHandler(_, place) => resolve(place),
                Action::EnterLoop(head) | Action::RepeatLoop(head) => resolve(&mut head.exit),
                Action::Assign(..) | Action::Store(..) | Action::Call(..) => {}
                Action::Jump | Action::Return | Action::Finish => {}
            }
        }
        steps
    }
}
