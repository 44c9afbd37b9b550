//! The cost of recovering a key, in bits. Logarithms are to base 2.

mod core_svp;
mod hybrid;
mod simulator;

/// The simulator and the formula for the root Hermite factor do not hold for smaller blocks.
const SMALLEST_BLOCK: usize = 50;

/// The first number in `low..=high` that passes a test which stays true from there on, or `high`.
fn first_passing(mut low: usize, mut high: usize, mut passes: impl FnMut(usize) -> bool) -> usize {
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    high
}
