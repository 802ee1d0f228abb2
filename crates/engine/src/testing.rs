//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

/// A quick run of a property test, with the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
