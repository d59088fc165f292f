//! The choice of bits that makes the fewest heaps rare.

use crate::theory::Takes;

/// A heap is common if its key has an odd number of these bits, and rare otherwise.
/// Under the empty mask, no heap is either.
#[derive(Clone, Copy)]
pub struct Mask {
    bits: usize,
    /// The parity of the takes that split, if they all have the same.
    take_parity: Option<usize>,
}

impl Mask {
    /// `bound` is a power of 2 above all values. If every mask makes more than one heap in
    /// `sparsity` rare, the result is the empty one.
    pub fn sparsest(values: &[u32], takes: &Takes, bound: usize, sparsity: usize) -> Self {
        let all_have = |parity: &usize| takes.leaving_two.iter().all(|take| take % 2 == *parity);
        let mut mask = Self { bits: 0, take_parity: (0..2).find(all_have) };
        let mut excess = vec![0_isize; 2 * bound];
        for (heap, &value) in values.iter().enumerate() {
            excess[mask.key(heap, value)] += 1;
        }
        // The Walsh–Hadamard transform of the histogram is rare minus common, for every mask.
        for bit in (0..=bound.ilog2()).map(|exponent| 1 << exponent) {
            for low in (0..excess.len()).filter(|low| low & bit == 0) {
                let without = excess[low];
                excess[low] += excess[low | bit];
                excess[low | bit] = without - excess[low | bit];
            }
        }
        let rare = |bits: usize| values.len().saturating_add_signed(excess[bits]) / 2;
        let sparse = (1..excess.len()).filter(|&bits| rare(bits) * sparsity <= values.len());
        mask.bits = sparse.min_by_key(|&bits| rare(bits)).unwrap_or(0);
        mask
    }

    pub fn is_rare(self, heap: usize, value: u32) -> bool {
        self.bits != 0 && !self.is_common(heap, value)
    }

    pub fn is_common(self, heap: usize, value: u32) -> bool {
        (self.key(heap, value) & self.bits).count_ones() % 2 == 1
    }

    /// If a split has a heap's value, the heap's key must be the nim-sum of the parts' keys. So the
    /// parity of the total joins the value only if it is the same for every take.
    fn key(self, heap: usize, value: u32) -> usize {
        let total_parity = self.take_parity.map_or(0, |parity| (heap + parity) % 2);
        ((value as usize) << 1) | total_parity
    }
}
