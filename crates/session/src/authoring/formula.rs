//! Finds the sum by which one number follows from others.

/// Only this many of the latest numbers are thought to matter.
const MOST_OPERANDS: usize = 4;

type Operation = (&'static str, fn(f64, f64) -> f64);

const ADD: Operation = ("+", |left, right| left + right);
const MULTIPLY: Operation = ("*", |left, right| left * right);
const SUBTRACT: Operation = ("-", |left, right| left - right);
const DIVIDE: Operation = ("/", |left, right| left / right);

/// A Small Basic expression, with its value in each rehearsal.
#[derive(Debug, Clone)]
pub struct Formula {
    pub code: String,
    pub values: Vec<f64>,
}

impl Formula {
    pub fn varies(&self) -> bool {
        self.values.iter().any(|value| *value != self.values[0])
    }

    pub fn gives(&self, values: &[f64]) -> bool {
        self.values.iter().zip(values).all(|(own, value)| (own - value).abs() <= 1e-9 * value.abs())
    }

    fn with(&self, (sign, operate): Operation, right: &Self) -> Self {
        let values = self.values.iter().zip(&right.values).map(|(left, right)| operate(*left, *right)).collect();
        Self { code: format!("{} {sign} {}", self.code, right.code), values }
    }

    fn bracketed(self) -> Self {
        Self { code: format!("({})", self.code), ..self }
    }
}

/// The sums that a school quiz might make of the last of `numbers`, simplest first. Each comes out differently by chance.
pub fn candidates(numbers: &[Formula]) -> Vec<Formula> {
    let numbers = &numbers[numbers.len().saturating_sub(MOST_OPERANDS)..];
    let mut all: Vec<_> = numbers.iter().rev().cloned().collect();
    for (place, second) in numbers.iter().enumerate().rev() {
        for first in numbers[..place].iter().rev() {
            all.extend([MULTIPLY, ADD, SUBTRACT, DIVIDE].map(|operation| first.with(operation, second)));
            all.extend([SUBTRACT, DIVIDE].map(|operation| second.with(operation, first)));
        }
    }
    all.extend(numbers.iter().flat_map(|number| [MULTIPLY, ADD].map(|operation| number.with(operation, number))));
    for [first, second, third] in numbers.array_windows().rev() {
        all.extend([MULTIPLY, ADD, SUBTRACT].map(|operation| first.with(MULTIPLY, second).with(operation, third)));
        for sign in [ADD, SUBTRACT] {
            all.extend([ADD, SUBTRACT].map(|operation| first.with(sign, second).with(operation, third)));
            all.push(first.with(sign, &second.with(MULTIPLY, third)));
            all.push(first.with(sign, second).bracketed().with(MULTIPLY, third));
        }
    }
    all.retain(|formula| formula.varies() && formula.values.iter().all(|value| value.is_finite()));
    all
}
