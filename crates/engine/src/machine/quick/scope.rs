//! How hard a quick node tries.
//!
//! Every node is compiled twice, with its effort as a constant. The copy that only glances leaves
//! out whatever needs memory or much code, so it saves few registers and is half as long.

use crate::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Whole numbers, short texts, single characters, and arrays whose keys count by ones.
    Glance,
    /// Fractions, long texts and any array too.
    Thorough,
}

/// What an expression may read, and how hard it tries.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub variables: &'a [Value],
    pub effort: Effort,
}

impl Effort {
    #[inline(always)]
    pub fn on(self, variables: &[Value]) -> Scope<'_> {
        Scope { variables, effort: self }
    }

    /// Declines if this is only a glance.
    #[inline(always)]
    pub fn thorough(self) -> Option<()> {
        (self == Self::Thorough).then_some(())
    }
}
