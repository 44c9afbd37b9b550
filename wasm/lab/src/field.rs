//! Euclid's algorithm for polynomials over a prime field.
//!
//! A residue is an f64 of magnitude at most about q/2, with q < 2^16, so that millions of products
//! add up exactly. A polynomial has its constant term first and no leading zero.

#[derive(Clone, Copy)]
pub struct Field {
    q: f64,
    reciprocal: f64,
}

impl Field {
    pub fn new(prime: u32) -> Self {
        let q = f64::from(prime);
        Field { q, reciprocal: 1.0 / q }
    }

    pub fn reduce(self, a: f64) -> f64 {
        // Adding 1.5 * 2^52 leaves no bits for a fraction, which rounds to the nearest integer.
        const ROUNDER: f64 = (3u64 << 51) as f64;
        a - self.q * (a * self.reciprocal + ROUNDER - ROUNDER)
    }

    pub fn power(self, base: f64, exponent: u32) -> f64 {
        (0..u32::BITS - exponent.leading_zeros()).rev().fold(1.0, |result, bit| {
            let factor = if exponent >> bit & 1 == 1 { base } else { 1.0 };
            self.reduce(result * result * factor)
        })
    }

    pub fn polynomial(self, coefficients: &[i32]) -> Vec<f64> {
        trimmed(coefficients.iter().map(|&c| self.reduce(c.into())).collect())
    }

    /// The quotient and the remainder.
    pub fn divide(self, mut a: Vec<f64>, b: &[f64]) -> (Vec<f64>, Vec<f64>) {
        let degree = b.len() - 1;
        let inverse = self.power(b[degree], self.q as u32 - 2);
        let mut quotient = vec![0.0; a.len().saturating_sub(degree)];
        for (shift, digit) in quotient.iter_mut().enumerate().rev() {
            *digit = self.reduce(self.reduce(a[shift + degree]) * inverse);
            a[shift..].iter_mut().zip(b).for_each(|(a, b)| *a -= *digit * b);
        }
        a.truncate(degree);
        a.iter_mut().for_each(|a| *a = self.reduce(*a));
        (quotient, trimmed(a))
    }

    /// A greatest common divisor, not made monic.
    pub fn gcd(self, mut a: Vec<f64>, mut b: Vec<f64>) -> Vec<f64> {
        while !b.is_empty() {
            let remainder = if a.len() == b.len() + 1 && b.len() > 1 {
                self.cancel_two_terms(a, &b)
            } else {
                self.divide(a, &b).1
            };
            (a, b) = (b, remainder);
        }
        a
    }

    /// Euclid's usual step, where a is one degree above b, in one pass and with no inversion:
    /// a multiple of the remainder.
    fn cancel_two_terms(self, mut a: Vec<f64>, b: &[f64]) -> Vec<f64> {
        let top = b.len() - 1;
        let scale = self.reduce(b[top] * b[top]);
        let high = self.reduce(b[top] * a[top + 1]);
        let low = self.reduce(b[top] * a[top] - a[top + 1] * b[top - 1]);
        a.truncate(top);
        let mut below = 0.0;
        for (a, &b) in a.iter_mut().zip(b) {
            *a = self.reduce(scale * *a - low * b - high * below);
            below = b;
        }
        trimmed(a)
    }
}

pub fn trimmed(mut a: Vec<f64>) -> Vec<f64> {
    while a.last() == Some(&0.0) {
        a.pop();
    }
    a
}

/// The distinct primes that divide n, in rising order.
pub fn prime_factors(mut n: u32) -> Vec<u32> {
    let mut primes = Vec::new();
    for candidate in 2..=n.isqrt() {
        if n.is_multiple_of(candidate) {
            primes.push(candidate);
        }
        while n.is_multiple_of(candidate) {
            n /= candidate;
        }
    }
    primes.extend((n > 1).then_some(n));
    primes
}
