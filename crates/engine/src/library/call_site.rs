//! One call in a program. It remembers a color or a shape's name, so that it reads them once and not on every pass.

use std::cell::RefCell;

use syntax::source::Span;

use crate::value::Value;
use crate::world::color::Color;
use crate::world::graphics::ShapeName;

/// Machines that run the same code share it, so it holds only what follows from a value alone.
pub struct CallSite {
    pub span: Span,
    pub(super) color: Memo<Color>,
    pub(super) shape: Memo<ShapeName>,
}

impl CallSite {
    pub fn new(span: Span) -> Self {
        Self { span, color: Memo(RefCell::new(None)), shape: Memo(RefCell::new(None)) }
    }
}

/// The last value that could be read, and what it meant.
pub(super) struct Memo<Meaning>(RefCell<Option<(Value, Meaning)>>);

impl<Meaning: Copy> Memo<Meaning> {
    #[inline(always)]
    pub fn read(&self, value: &Value, parse: fn(&[u16]) -> Option<Meaning>) -> Option<Meaning> {
        if let Some((last, meaning)) = &*self.0.borrow()
            && last.is_copy_of(value)
        {
            cov_mark::hit!(remembered_argument);
            return Some(*meaning);
        }
        self.read_anew(value, parse)
    }

    #[inline(never)]
    fn read_anew(&self, value: &Value, parse: fn(&[u16]) -> Option<Meaning>) -> Option<Meaning> {
        let meaning = value.with_units(parse).ok()??;
        self.0.replace(Some((value.clone(), meaning)));
        Some(meaning)
    }
}
