//! Exact values of Hackenbush stalks.

/// An exact value. The largest total of towers needs 70 bits.
pub type Fraction = num_rational::Ratio<i128>;

/// What each part of a stalk counts, from the bottom up, given which parts are positive.
///
/// A part counts ±1 until the sign first changes, and from there half as much as the one below.
pub fn stalk_terms(positive: impl IntoIterator<Item = bool>) -> Vec<Fraction> {
    let mut bottom = None;
    let mut denominator = 1;
    let term = |sign: bool| {
        if denominator > 1 || sign != *bottom.get_or_insert(sign) {
            denominator *= 2;
        }
        Fraction::new(if sign { 1 } else { -1 }, denominator)
    };
    positive.into_iter().map(term).collect()
}
