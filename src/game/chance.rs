//! Seeded randomness. It draws `u32`s only, so a seed deals the same in a browser as in a test.

pub struct Chance(fastrand::Rng);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number from 0 up to, but not including, `end`.
    pub fn below(&mut self, end: usize) -> usize {
        self.0.u32(..u32::try_from(end.max(1)).unwrap_or(u32::MAX)) as usize
    }

    pub fn shuffled<'a, T>(&mut self, things: &'a [T]) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.order(things.len()).into_iter().filter_map(|position| things.get(position))
    }

    /// The numbers below `count`, in a random order.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        for last in (1..count).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}
