//! The search of every split for one value, laid out so that the compiler vectorises it.

/// The low 16 bits of the values, in both orders.
pub struct Sieve {
    rising: Vec<u16>,
    /// Never grows: it is read only for the smaller part of a split.
    falling: Vec<u16>,
    /// Whether those bits are the whole of every value.
    is_exact: bool,
    batch: usize,
}

impl Sieve {
    pub fn new(values: &[u32], batch: usize) -> Self {
        let rising: Vec<u16> = values.iter().map(|&value| value as u16).collect();
        let is_exact = values.iter().all(|&value| value <= u16::MAX.into());
        Self { falling: rising.iter().rev().copied().collect(), rising, is_exact, batch }
    }

    pub fn push(&mut self, value: u32) {
        self.rising.push(value as u16);
        self.is_exact &= value <= u16::MAX.into();
    }

    pub fn bytes(&self) -> usize {
        (self.rising.capacity() + self.falling.capacity()) * size_of::<u16>()
    }

    /// `smaller` holds the values of all heaps below the total to be split.
    pub fn has_split(&self, smaller: &[u32], wanted: u32) -> bool {
        let total = smaller.len();
        (1..=total / 2).step_by(self.batch).any(|first| {
            let last = (first + self.batch - 1).min(total / 2);
            let rests = total - last..total - first + 1;
            let falling = &self.falling[self.falling.len() - 1 - last..];
            let parts = smaller[first..=last].iter().rev();
            has_sum(falling.iter(), &self.rising[rests.clone()], wanted as u16)
                && (self.is_exact || has_sum(parts, &smaller[rests], wanted))
        })
    }
}

/// Has no early exit, which would keep the loop from being vectorised.
fn has_sum<'a, T>(parts: impl Iterator<Item = &'a T>, rests: &[T], wanted: T) -> bool
where
    T: Copy + Eq + std::ops::BitXor<Output = T> + 'a,
{
    parts.zip(rests).fold(false, |has, (&part, &rest)| has | (part ^ rest == wanted))
}
