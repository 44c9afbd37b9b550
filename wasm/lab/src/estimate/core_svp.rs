//! The primal attack as Alkim, Ducas, Pöppelmann and Schwabe (2016) count it.

use super::SMALLEST_BLOCK;
use std::f64::consts::{E, PI};
use wasm_bindgen::prelude::*;

/// The root Hermite factor that BKZ tends to.
pub fn log_hermite_factor(block: usize) -> f64 {
    let block = block as f64;
    ((PI * block).powf(1.0 / block) * block / (2.0 * PI * E)).log2() / (2.0 * (block - 1.0))
}

/// The smallest block size at which the key's projection on the last block is shorter than the
/// Gram-Schmidt vector there. The attacker scales f to match g, and keeps the best number of g's
/// coefficients.
#[wasm_bindgen(js_name = primalBlockSize)]
pub fn primal_block_size(n: usize, q: u32, f_weight: usize, g_weight: usize) -> Option<usize> {
    let log_deviation = |weight: usize| (weight as f64 / n as f64).log2() / 2.0;
    let log_scale = log_deviation(g_weight) - log_deviation(f_weight);
    let log_q = f64::from(q).log2();
    (SMALLEST_BLOCK..=2 * n).find(|&block| {
        let projection = log_deviation(g_weight) + (block as f64).log2() / 2.0;
        let log_delta = log_hermite_factor(block);
        (block.max(n + 1)..=2 * n).any(|dimension| {
            let volume = (dimension - n) as f64 * log_q + n as f64 * log_scale;
            let dimension = dimension as f64;
            projection <= (2.0 * block as f64 - dimension) * log_delta + volume / dimension
        })
    })
}
