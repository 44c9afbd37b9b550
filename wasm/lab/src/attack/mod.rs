//! Key recovery from public values alone.

mod lattice_attack;
mod meet_in_the_middle;

use crate::field::{Field, prime_factors};
use crate::lattice::Basis;
use crate::ring::{Ring, centre};
use wasm_bindgen::prelude::*;

/// What the attacker knows. A key is a short vector (g | f) with f h = scale g modulo q.
#[wasm_bindgen]
#[derive(Clone)]
pub struct PublicKey {
    ring: Ring,
    q: i32,
    /// Row i is x^i h / scale.
    rotations: Vec<Vec<i32>>,
    /// f must be invertible modulo each of these.
    primes: Vec<u32>,
}

#[wasm_bindgen]
impl PublicKey {
    /// h and scale are in 0 ... q-1, and scale is a unit. f must be invertible modulo q and p.
    #[wasm_bindgen(constructor)]
    pub fn new(ring: Ring, q: i32, h: &[i32], scale: i32, p: u32) -> Self {
        let times = |a: i32, b: i32| centre(a, q) * centre(b, q);
        let inverse = (1..q).find(|&a| times(a, scale).rem_euclid(q) == 1).unwrap_or(1);
        let unscaled: Vec<i32> = h.iter().map(|&c| times(c, inverse)).collect();
        let primes = [prime_factors(q as u32), prime_factors(p)].concat();
        PublicKey { ring, q, rotations: ring.rotations(&unscaled, q), primes }
    }
}

impl PublicKey {
    fn n(&self) -> usize {
        self.rotations.len()
    }

    /// The rows (q I | 0) and then (H | I), as in section 4.2 of the NTRU Prime paper.
    pub fn basis(&self) -> Basis {
        let n = self.n();
        let mut rows = vec![vec![0; 2 * n]; 2 * n];
        for (i, rotation) in self.rotations.iter().enumerate() {
            rows[i][i] = self.q;
            rows[n + i][..n].copy_from_slice(rotation);
            rows[n + i][n + i] = 1;
        }
        Basis::new(rows)
    }

    /// Whether f can decrypt. The all-ones polynomial, short as it is, fails here.
    fn is_invertible(&self, f: &[i32]) -> bool {
        self.primes.iter().map(|&prime| Field::new(prime)).all(|field| {
            let modulus = field.polynomial(&self.ring.modulus(self.n()));
            field.gcd(modulus, field.polynomial(f)).len() == 1
        })
    }
}

pub fn squared_length(vector: &[i32]) -> f64 {
    vector.iter().map(|&c| f64::from(c).powi(2)).sum()
}

fn is_ternary(vector: &[i32]) -> bool {
    vector.iter().all(|c| c.abs() <= 1)
}
