//! Section 4 of Bernstein, Chuengsatiansup, Lange and van Vredendaal, "NTRU Prime: reducing attack
//! surface at low cost" (2017). The equation numbers are theirs; `weight` is their 2t.

use super::simulator::Simulator;
use super::{SMALLEST_BLOCK, first_passing};
use crate::combinatorics::Factorials;
use crate::ring::Ring;
use wasm_bindgen::prelude::*;

/// The rotations and negations of a key that serve as well as the key.
fn log_equivalent_keys(ring: Ring, n: usize, weight: usize) -> f64 {
    (if ring == Ring::Prime { 2 * n - weight } else { 2 * n } as f64).log2()
}

/// Equation (1): L loops, each of n t additions.
#[wasm_bindgen(js_name = meetInTheMiddleBits)]
pub fn meet_in_the_middle_bits(ring: Ring, n: usize, weight: usize) -> f64 {
    let keys = Factorials::up_to(n).log_binomial(n, weight) + weight as f64;
    (keys - log_equivalent_keys(ring, n, weight)) / 2.0 + ((n * weight) as f64 / 2.0).log2()
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Hybrid {
    /// w': the coefficients of f that are guessed.
    pub guessed: usize,
    /// 2n - w - w': the rows that are reduced.
    pub dimension: usize,
    #[wasm_bindgen(js_name = blockSize)]
    pub block_size: usize,
    #[wasm_bindgen(js_name = reductionBits)]
    pub reduction_bits: f64,
    #[wasm_bindgen(js_name = searchBits)]
    pub search_bits: f64,
}

impl Hybrid {
    fn bits(&self) -> f64 {
        self.reduction_bits.max(self.search_bits)
    }
}

struct Model {
    ring: Ring,
    n: usize,
    log_q: f64,
    weight: usize,
    factorials: Factorials,
    simulator: Simulator,
}

impl Model {
    /// Equations (2) and (3): half the entropy of the guessed coefficients.
    fn search_bits(&self, guessed: usize) -> f64 {
        let overlaps = self.factorials.overlaps(self.n, guessed, self.weight);
        let entropy: f64 = overlaps
            .map(|(a, log)| {
                log.exp2() * (a as f64 + self.factorials.log_binomial(guessed, a) - log)
            })
            .sum();
        ((entropy - log_equivalent_keys(self.ring, self.n, self.weight)) / 2.0).max(0.0)
    }

    /// Section 5 sets w, the number of q-vectors left alone, to the attack's cost in bits.
    fn dimension(&self, guessed: usize) -> usize {
        2 * self.n - guessed - self.search_bits(guessed).round() as usize
    }

    /// Equation (4), in terms of the dimension.
    fn log_delta(&self, guessed: usize, dimension: usize) -> f64 {
        let (q_rows, dimension) = ((dimension + guessed - self.n) as f64, dimension as f64);
        q_rows * self.log_q / dimension.powi(2) - 1.0 / dimension
    }

    /// Equation (5).
    fn reduction_bits(&self, block: usize, rounds: usize) -> f64 {
        let block = block as f64;
        let per_block = 0.000784314 * block * block + 0.366078 * block - 6.125;
        per_block + ((self.n * rounds) as f64).log2() + 7.0
    }

    /// The cheapest attack that guesses this many coefficients, if any block size is enough.
    fn attack(&self, guessed: usize) -> Option<Hybrid> {
        let search_bits = self.search_bits(guessed);
        let dimension = self.dimension(guessed);
        if dimension < SMALLEST_BLOCK {
            return None;
        }
        let log_delta = self.log_delta(guessed, dimension);
        let with_block = |block_size: usize| {
            let rounds = self.simulator.rounds(dimension, block_size, log_delta)?;
            let reduction_bits = self.reduction_bits(block_size, rounds);
            Some(Hybrid { guessed, dimension, block_size, reduction_bits, search_bits })
        };
        let smallest =
            first_passing(SMALLEST_BLOCK, dimension, |block| with_block(block).is_some());
        (smallest..=dimension.min(smallest + 8))
            .filter_map(with_block)
            .min_by(|a, b| a.reduction_bits.total_cmp(&b.reduction_bits))
    }
}

/// The hybrid attack whose two phases cost about the same.
#[wasm_bindgen]
pub fn hybrid(ring: Ring, n: usize, q: u32, weight: usize) -> Option<Hybrid> {
    let (factorials, simulator) = (Factorials::up_to(n), Simulator::new(2 * n));
    let model = Model { ring, n, log_q: f64::from(q).log2(), weight, factorials, simulator };
    let balanced = first_passing(0, n, |guessed| {
        model.dimension(guessed) < SMALLEST_BLOCK
            || model
                .attack(guessed)
                .is_some_and(|attack| attack.search_bits >= attack.reduction_bits)
    });
    (balanced.saturating_sub(1)..=balanced)
        .filter_map(|guessed| model.attack(guessed))
        .min_by(|a, b| a.bits().total_cmp(&b.bits()))
}
