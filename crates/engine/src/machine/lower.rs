//! Turns a checked tree into [`Code`].
//!
//! Only a whole step can wait. So an expression that holds a waiting call, such as
//! `t[TextWindow.Read()]`, is taken apart into steps that keep its parts in temporaries, in order.

use foldhash::HashMap;
use syntax::source::{Source, Span};
use syntax::tree::{self, ExpressionKind, MemberName, Name, Statement, StatementKind, Target};

use super::code::{Action, Call, Chain, Code, Element, Expression, Link, Loop, Operator, Slot, Sub};
use super::compiler::{self, OptLevel};
use super::layout::{Label, Layout};
use super::resolve::Resolver;
use crate::check::{Checked, Landing, Symbols, intent};
use crate::library::{MemberKind, extension};
use crate::value::Value;
use crate::world::Compat;

impl Code {
    /// Gives `None` only for a tree that the checker has refused.
    pub(super) fn lower(source: &Source, checked: &Checked, level: OptLevel) -> Option<Self> {
        let Checked { tree, symbols, landings, .. } = checked;
        let mut layout = Layout::default();
        let landing_labels: HashMap<_, _> = landings.values().map(|&landing| (landing, layout.label())).collect();
        let mut lowering = Lowering {
            names: Resolver::new(source.text(), symbols),
            symbols,
            labels: symbols.labels.all().iter().map(|_| layout.label()).collect(),
            entries: symbols.subs.all().iter().map(|_| layout.label()).collect(),
            stray_gotos: landings.iter().map(|(&name, landing)| (name, landing_labels[landing])).collect(),
            landing_labels,
            layout,
            temporaries: Vec::new(),
            temporaries_in_use: 0,
        };
        lowering.block(&tree.statements)?;
        lowering.start(Span::at(source.text().trim_end().len() as u32));
        lowering.layout.push(Action::Finish);
        let mut subs = Vec::new();
        for statement in &tree.statements {
            if let StatementKind::Sub(sub) = &statement.kind {
                let start = lowering.layout.address();
                lowering.sub(sub)?;
                let name = sub.name.span.of(source.text()).to_owned();
                subs.push(Sub { name, steps: start..lowering.layout.address() });
            }
        }
        let Lowering { names: Resolver { variables, members, .. }, layout, temporaries, .. } = lowering;
        let steps = layout.link();
        let compiled_steps = compiler::compile(&steps, level);
        let entries = subs.iter().map(|sub| (Name::key_of(&sub.name), sub.steps.start)).collect();
        let slots = variables.iter().enumerate().map(|(slot, name)| (Name::key_of(name), slot)).collect();
        let extension = extension().filter(|known| members.iter().any(|member| known.has_object(member.object)));
        Some(Self {
            source: source.clone(),
            intent: intent(source.text(), checked).into(),
            compat: Compat::declared_in(source.text()),
            steps,
            compiled_steps,
            variables,
            temporaries,
            subs,
            entries,
            slots,
            members,
            extension,
        })
    }
}

struct Lowering<'a> {
    names: Resolver<'a>,
    layout: Layout,
    symbols: &'a Symbols,
    /// By symbol.
    labels: Vec<Label>,
    /// Where each sub starts, by symbol.
    entries: Vec<Label>,
    /// Where each `Goto` across a sub's edge goes, by the place of the name in it.
    stray_gotos: HashMap<Span, Label>,
    landing_labels: HashMap<Landing, Label>,
    temporaries: Vec<Slot>,
    /// How many of them the present statement has taken.
    temporaries_in_use: usize,
}

impl<'a> Lowering<'a> {
    fn start(&mut self, statement: Span) {
        self.layout.start_statement(statement);
        self.temporaries_in_use = 0;
    }

    fn label(&self, name: &Name) -> Option<Label> {
        Some(self.labels[self.symbols.labels.id(&name.key)?])
    }

    fn entry(&self, name: &Name) -> Option<Label> {
        Some(self.entries[self.symbols.subs.id(&name.key)?])
    }

    /// Makes whatever comes next the target of the stray `Goto`s that have this landing.
    fn land(&mut self, landing: Landing) {
        if let Some(&label) = self.landing_labels.get(&landing) {
            self.layout.place(label);
        }
    }

    fn sub(&mut self, sub: &'a tree::Sub) -> Option<()> {
        let entry = self.entry(&sub.name)?;
        self.layout.place(entry);
        self.block(&sub.body)?;
        self.start(sub.end);
        self.layout.push(Action::Return);
        Some(())
    }

    fn block(&mut self, statements: &'a [Statement]) -> Option<()> {
        statements.iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &'a Statement) -> Option<()> {
        self.start(statement.span);
        match &statement.kind {
            StatementKind::Assign { target: Target::Variable(variable), value } => {
                let element = self.names.element(variable, statement.span)?;
                let value = self.expression(value)?;
                self.assign(element, value);
            }
            StatementKind::Assign { target: Target::Member(name), value } => {
                self.assign_member(name, value, statement.span)?;
            }
            StatementKind::CallMethod(call) => {
                let call = self.names.call(call)?;
                self.call(call, None);
            }
            StatementKind::CallSub(name) => {
                let entry = self.entry(name)?;
                self.layout.push(Action::CallSub(entry));
            }
            StatementKind::Goto(name) => {
                let label = self.stray_gotos.get(&name.span).copied().or_else(|| self.label(name))?;
                self.layout.push(Action::Jump);
                self.layout.continue_at(label);
            }
            StatementKind::Label(name) => {
                let label = self.label(name)?;
                self.layout.place(label);
                self.land(Landing::Label(name.span));
            }
            StatementKind::If(choice) => self.choice(choice)?,
            StatementKind::While(repeat) => {
                let (top, exit) = (self.layout.here(), self.layout.label());
                self.land(Landing::Test(statement.span));
                self.guarded(&repeat.condition, &repeat.body, top, exit)?;
                self.land(Landing::After(repeat.end));
            }
            StatementKind::For(count) => self.count(count, statement.span)?,
            StatementKind::Sub(_) => {}
        }
        Some(())
    }

    fn choice(&mut self, choice: &'a tree::If) -> Option<()> {
        let end = self.layout.label();
        for branch in &choice.branches {
            self.start(branch.span);
            self.land(Landing::Branch(branch.span));
            let otherwise = self.layout.label();
            self.guarded(&branch.condition, &branch.body, end, otherwise)?;
        }
        if let Some(otherwise) = &choice.otherwise {
            self.land(Landing::Branch(otherwise.span));
            self.block(&otherwise.body)?;
        }
        self.layout.place(end);
        self.land(Landing::After(choice.end));
        Some(())
    }

    /// If `condition` holds, runs `body` and goes to `then`. Places `otherwise` after it.
    fn guarded(
        &mut self,
        condition: &'a tree::Expression,
        body: &'a [Statement],
        then: Label,
        otherwise: Label,
    ) -> Option<()> {
        let condition = self.expression(condition)?;
        self.layout.push(Action::Branch(condition, otherwise));
        self.block(body)?;
        self.layout.continue_at(then);
        self.layout.place(otherwise);
        Some(())
    }

    fn count(&mut self, count: &'a tree::For, span: Span) -> Option<()> {
        let counter = self.names.slot(&count.counter)?;
        let start = self.expression(&count.start)?;
        self.layout.push(Action::Assign(counter, start));

        let limit = self.names.expression(&count.limit)?;
        let step = match &count.step {
            Some(step) => self.names.expression(step)?,
            None => Expression::Constant(Value::int(1)),
        };
        let may_wait = limit.may_wait() || step.may_wait();
        let head = Loop { counter, limit, step, exit: self.layout.label(), is_empty: count.body.is_empty() };
        let test = self.layout.here();
        self.land(Landing::Test(span));
        let mut first = head.clone();
        if may_wait {
            (first.limit, first.step) = (self.keep(first.limit), self.keep(first.step));
        }
        self.layout.push(Action::EnterLoop(first));
        let body = self.layout.here();
        self.land(Landing::Body(span));
        self.block(&count.body)?;

        self.start(span);
        let exit = head.exit;
        if may_wait {
            let add = Link { operator: Operator::ADD, operand: self.keep(head.step), span };
            let sum = Chain { first: Expression::Variable(counter), rest: vec![add] };
            self.layout.push(Action::Assign(counter, Expression::Chain(Box::new(sum))));
        } else {
            self.layout.push(Action::RepeatLoop(head));
        }
        self.layout.continue_at(if may_wait { test } else { body });
        self.layout.place(exit);
        self.land(Landing::After(count.end));
        Some(())
    }

    fn assign_member(&mut self, name: &MemberName, value: &'a tree::Expression, span: Span) -> Option<()> {
        let member = self.names.member(name)?;
        match (&member.kind, &value.kind) {
            (MemberKind::Event(event), ExpressionKind::Variable(handler)) => {
                let entry = self.entry(&handler.name)?;
                self.layout.push(Action::SetHandler(*event, entry));
            }
            (MemberKind::Property { set: Some(callable), .. }, _) => {
                let arguments = vec![self.names.expression(value)?];
                self.call(Call { member, callable: *callable, arguments, span }, None);
            }
            _ => return None,
        }
        Some(())
    }

    fn assign(&mut self, mut target: Element, value: Expression) {
        let Some((last, outer)) = target.indices.split_last() else {
            return self.layout.push(Action::Assign(target.array, value));
        };
        if outer.iter().all(Expression::is_pure) && !last.may_wait() {
            return self.layout.push(Action::Store(target, value));
        }
        // The original evaluates the outer indices again on the way back, and here it would show.
        let value = self.keep(value);
        let Some(last) = target.indices.pop() else {
            return;
        };
        let is_outermost = target.indices.is_empty();
        let row =
            if is_outermost { target.array } else { self.keep_in_slot(Expression::Element(Box::new(target.clone()))) };
        let indices = vec![self.without_waiting(last)];
        self.layout.push(Action::Store(Element { array: row, indices, span: target.span }, value));
        if !is_outermost {
            self.assign(target, Expression::Variable(row));
        }
    }

    fn call(&mut self, mut call: Call, result: Option<Slot>) {
        if call.arguments.iter().any(Expression::may_wait) {
            self.keep_each(&mut call.arguments);
        }
        self.layout.push(Action::Call(call, result));
    }

    fn expression(&mut self, expression: &'a tree::Expression) -> Option<Expression> {
        let resolved = self.names.expression(expression)?;
        Some(self.without_waiting(resolved))
    }

    /// Moves every waiting call into a step of its own, and all that is evaluated beside it too.
    fn without_waiting(&mut self, mut expression: Expression) -> Expression {
        if !expression.may_wait() {
            return expression;
        }
        match expression {
            Expression::Call(call) => {
                let slot = self.temporary();
                self.call(*call, Some(slot));
                return Expression::Variable(slot);
            }
            Expression::Element(ref mut element) => self.keep_each(&mut element.indices),
            Expression::Negate(ref mut operand, _) => self.keep_each([&mut **operand]),
            Expression::Chain(ref mut chain) => {
                let Chain { first, rest } = &mut **chain;
                self.keep_each([first].into_iter().chain(rest.iter_mut().map(|link| &mut link.operand)));
            }
            Expression::Constant(_) | Expression::TooLarge(_) | Expression::Variable(_) => {}
        }
        expression
    }

    fn keep_each<'e>(&mut self, expressions: impl IntoIterator<Item = &'e mut Expression>) {
        for expression in expressions {
            *expression = self.keep(std::mem::replace(expression, Expression::Constant(Value::UNSET)));
        }
    }

    /// Evaluates `expression` now, and gives one that stands for its value later.
    fn keep(&mut self, expression: Expression) -> Expression {
        match expression {
            Expression::Constant(_) => expression,
            _ => Expression::Variable(self.keep_in_slot(expression)),
        }
    }

    fn keep_in_slot(&mut self, expression: Expression) -> Slot {
        let (value, slot) = (self.without_waiting(expression), self.temporary());
        self.layout.push(Action::Assign(slot, value));
        slot
    }

    fn temporary(&mut self) -> Slot {
        if self.temporaries_in_use == self.temporaries.len() {
            self.temporaries.push(self.names.nameless_slot());
        }
        self.temporaries_in_use += 1;
        self.temporaries[self.temporaries_in_use - 1]
    }
}
