//! A small generator of random numbers (SplitMix64), so that a seed means the same program everywhere.

/// The generator.
pub struct Random(u64);

impl Random {
    /// Near seeds give unrelated numbers.
    pub fn new(seed: u64) -> Self {
        let mut mixer = Self(seed);
        Self(mixer.next())
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// From zero up to, but without, `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit as u64) as usize
    }

    /// Both ends are included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// True once in `count` times.
    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// Picks each item equally often.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Picks each item as often as its weight says.
    pub fn weighted<T: Clone>(&mut self, items: &[(usize, T)]) -> T {
        let mut ticket = self.below(items.iter().map(|item| item.0).sum());
        for (weight, item) in items {
            match ticket.checked_sub(*weight) {
                Some(rest) => ticket = rest,
                None => return item.clone(),
            }
        }
        unreachable!("the ticket is below the sum of the weights")
    }
}
