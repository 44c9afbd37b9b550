//! Chen and Nguyen's BKZ 2.0 simulator: each block's first vector shrinks to the length that the
//! Gaussian heuristic predicts. Where they use measured lengths for the last 50 rows, the heuristic
//! here runs to the end.

use crate::lattice::log_unit_radii;

/// The root Hermite factor that LLL reaches in practice, which sets the starting profile.
const LLL_HERMITE_FACTOR: f64 = 1.0219;
/// Each doubling of the rounds costs a bit, which buys more as a larger block long before this.
const MOST_ROUNDS: usize = 64;

pub struct Simulator {
    log_radii: Vec<f64>,
}

impl Simulator {
    pub fn new(largest_block: usize) -> Self {
        Simulator { log_radii: log_unit_radii(largest_block) }
    }

    /// The rounds of BKZ that take an LLL-reduced basis to the root Hermite factor 2^log_delta.
    pub fn rounds(&self, dimension: usize, block: usize, log_delta: f64) -> Option<usize> {
        let slope = LLL_HERMITE_FACTOR.log2();
        let mut profile: Vec<f64> =
            (0..dimension).map(|i| slope * ((dimension - 1) as f64 - 2.0 * i as f64)).collect();
        (1..=MOST_ROUNDS).find(|_| {
            self.round(&mut profile, block);
            profile[0] <= log_delta * dimension as f64
        })
    }

    fn round(&self, profile: &mut [f64], block: usize) {
        // What a row gives up stays in the block, so the volume is that of the old rows up to the
        // block's end, less the new rows before its start.
        let mut volume: f64 = profile[..block - 1].iter().sum();
        let mut changed = false;
        for k in 0..profile.len() {
            volume += profile.get(k + block - 1).unwrap_or(&0.0);
            let size = block.min(profile.len() - k);
            let expected = volume / size as f64 + if size > 1 { self.log_radii[size] } else { 0.0 };
            changed |= expected < profile[k];
            if changed {
                profile[k] = expected;
            }
            volume -= profile[k];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::estimate::core_svp::log_hermite_factor;

    #[test]
    fn settles_near_the_closed_form_for_the_root_hermite_factor() {
        let simulator = Simulator::new(300);
        for block in [100, 200, 300] {
            let limit = log_hermite_factor(block);
            assert!(simulator.rounds(900, block, 1.04 * limit).is_some());
            assert!(simulator.rounds(900, block, 0.96 * limit).is_none());
        }
    }
}
