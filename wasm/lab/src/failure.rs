//! The distribution of a coefficient of the polynomial that decryption must lift to the integers.
//!
//! A distribution is symmetric, and is listed from -bound to bound.

use crate::combinatorics::Factorials;
use wasm_bindgen::prelude::*;

/// Smaller probabilities are dropped, so that no product of two is subnormal and slow.
const NEGLIGIBLE: f64 = 1e-150;
/// In x^n - x - 1 each position has its own distribution. At most this many stand for them all.
const POSITIONS: usize = 48;

/// The distribution of a + scale b.
fn add(a: &[f64], scale: usize, b: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; a.len() + scale * (b.len() - 1)];
    for (i, chance) in b.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        sum[scale * i..].iter_mut().zip(a).for_each(|(sum, a)| *sum += chance * a);
    }
    without_negligible(sum)
}

fn without_negligible(chances: Vec<f64>) -> Vec<f64> {
    chances.into_iter().map(|chance| if chance < NEGLIGIBLE { 0.0 } else { chance }).collect()
}

/// The distributions of the sums of 0, 1, ..., `most` independent terms.
fn sums(term: [f64; 3], most: usize) -> Vec<Vec<f64>> {
    std::iter::successors(Some(vec![1.0]), |sum| Some(add(sum, 1, &term))).take(most + 1).collect()
}

fn mixture(bound: usize, parts: impl Iterator<Item = (f64, impl AsRef<[f64]>)>) -> Vec<f64> {
    let mut mixed = vec![0.0; 2 * bound + 1];
    for (share, part) in parts.filter(|(share, _)| *share > NEGLIGIBLE) {
        let part = part.as_ref();
        let aligned = &mut mixed[bound - part.len() / 2..];
        aligned.iter_mut().zip(part).for_each(|(mixed, chance)| *mixed += share * chance);
    }
    without_negligible(mixed)
}

/// A coefficient of 3 r g + f m in x^n - 1, exactly. m is uniformly ternary; f, g and r have the
/// given numbers of nonzero coefficients, with random places and signs.
#[wasm_bindgen(js_name = cyclicCoefficient)]
pub fn cyclic_coefficient(n: usize, f: usize, g: usize, r: usize) -> Vec<f64> {
    let signs = sums([0.5, 0.0, 0.5], g.min(r));
    let factorials = Factorials::up_to(n);
    let overlaps = factorials.overlaps(n, g, r).map(|(hits, log)| (log.exp2(), &signs[hits]));
    add(&sums([1.0 / 3.0; 3], f)[f], 3, &mixture(g.min(r), overlaps))
}

/// A coefficient, at a random position, of 3 f m + g r in x^n - x - 1. g and m are uniformly
/// ternary, and f and r have the given weights.
///
/// Coefficient k > 0 of x^i m is the sum of two of m's when i >= k, and otherwise is one of them.
/// Neighbouring sums share a term, but carry independent signs from f. Taking them as independent
/// keeps the variance exact.
#[wasm_bindgen(js_name = primeCoefficient)]
pub fn prime_coefficient(n: usize, f: usize, r: usize) -> Vec<f64> {
    let trits = sums([1.0 / 3.0; 3], 2 * f.max(r));
    let factorials = Factorials::up_to(n);
    let product = |doubled: usize, weight: usize| {
        let overlaps = factorials.overlaps(n, doubled, weight);
        mixture(2 * weight, overlaps.map(|(hits, log)| (log.exp2(), &trits[weight + hits])))
    };
    let groups = n.min(POSITIONS);
    let positions = (0..groups).map(|group| {
        let (first, end) = (group * n / groups, (group + 1) * n / groups);
        let doubled = (first + end - 1 + group % 2) / 2;
        ((end - first) as f64 / n as f64, add(&product(doubled, r), 3, &product(doubled, f)))
    });
    mixture(6 * f + 2 * r, positions)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moment(chances: &[f64], power: i32) -> f64 {
        let bound = (chances.len() / 2) as f64;
        chances.iter().enumerate().map(|(i, chance)| chance * (i as f64 - bound).powi(power)).sum()
    }

    #[test]
    fn matches_a_case_worked_by_enumeration() {
        // n = 2 and all weights 1: 3 r g is -3, 0 or 3 with chances 1/4, 1/2, 1/4, and f m is a trit.
        let twelfths: Vec<_> = cyclic_coefficient(2, 1, 1, 1).iter().map(|c| c * 12.0).collect();
        assert_eq!(twelfths, [1.0, 1.0, 1.0, 2.0, 2.0, 2.0, 1.0, 1.0, 1.0]);
    }

    #[test]
    fn ends_at_the_bound_of_theorem_2_1_and_has_the_exact_variance() {
        let (p, t) = (761, 143);
        let chances = prime_coefficient(p, 2 * t, 2 * t);
        assert_eq!(chances.len(), 2 * 16 * t + 1);
        assert!((moment(&chances, 0) - 1.0).abs() < 1e-9);
        let variance = 10.0 * 286.0 * (2.0 / 3.0) * (1.0 + 380.0 / 761.0);
        assert!((moment(&chances, 2) / variance - 1.0).abs() < 1e-3);
    }
}
