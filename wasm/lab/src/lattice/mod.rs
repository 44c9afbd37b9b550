//! Lattice reduction in double precision: LLL, and BKZ with pruned enumeration.

mod basis;
mod enumeration;
mod reduction;

pub use basis::Basis;
pub use reduction::Reduction;

use std::f64::consts::TAU;

/// The Gaussian heuristic: entry d is log2 of the length expected of the shortest vector in a
/// lattice of dimension d and volume 1, which is the radius of the ball of volume 1.
pub fn log_unit_radii(most: usize) -> Vec<f64> {
    let mut log_volumes = vec![0.0, 1.0];
    for d in 2..=most {
        log_volumes.push(log_volumes[d - 2] + (TAU / d as f64).log2());
    }
    log_volumes.iter().enumerate().map(|(d, volume)| -volume / d.max(1) as f64).collect()
}
