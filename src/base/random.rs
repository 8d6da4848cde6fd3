//! Seeded choices that are the same on every machine.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32) -> Random {
        Random(Pcg32::seed_from_u64(seed.into()))
    }

    /// A number from 0 up to, but not including, `end`. It is drawn in 32 bits, whatever the size of `usize`.
    pub fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(1) as usize) as i32
    }
}
