//! The two tiers of a fast node.
//!
//! Every node is compiled twice, with its tier as a constant. The inline copy leaves
//! out whatever needs memory or much code, so it saves few registers and is half as long.

use crate::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    /// Whole numbers, short texts, single characters, and arrays whose keys count by ones.
    Inline,
    /// Fractions, long texts and any array too.
    General,
}

/// What an expression may read, and in which tier.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub variables: &'a [Value],
    pub tier: Tier,
}

impl Tier {
    #[inline(always)]
    pub fn on(self, variables: &[Value]) -> Scope<'_> {
        Scope { variables, tier: self }
    }

    /// Declines in the inline tier.
    #[inline(always)]
    pub fn if_general(self) -> Option<()> {
        (self == Self::General).then_some(())
    }
}
