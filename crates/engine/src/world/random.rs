//! Random numbers. A seed must give the same ones in every release, so leave the recipe alone.

use std::collections::VecDeque;

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// PCG's default stream.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

#[derive(Debug, Clone)]
pub struct Random {
    generator: Pcg32,
    /// Results that a script has chosen for the next rolls.
    chosen: VecDeque<i64>,
    is_used: bool,
}

#[derive(Debug)]
pub struct ImpossibleRandom {
    pub chosen: i64,
    pub sides: u32,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { generator: Pcg32::new(seed, STREAM), chosen: VecDeque::new(), is_used: false }
    }

    /// Whether the program has asked for any number.
    pub fn is_used(&self) -> bool {
        self.is_used
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.is_used = true;
        ((u128::from(self.generator.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// A number from 1 to `sides`: the next chosen one, if any are left.
    pub fn roll(&mut self, sides: u32) -> Result<u32, ImpossibleRandom> {
        let Some(chosen) = self.chosen.pop_front() else {
            return Ok(self.below(sides) + 1);
        };
        u32::try_from(chosen).ok().filter(|roll| (1..=sides).contains(roll)).ok_or(ImpossibleRandom { chosen, sides })
    }

    pub fn choose(&mut self, rolls: &[i64]) {
        self.chosen.extend(rolls);
    }
}
