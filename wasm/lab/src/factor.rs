//! Distinct-degree factorisation of a ring's modulus over a prime field.
//!
//! x^(q^d) - x is the product of all irreducible polynomials whose degree divides d.

use crate::field::{Field, trimmed};
use crate::ring::Ring;
use std::iter::successors;
use wasm_bindgen::prelude::*;

/// The powers x^q, x^(q^2), ... in a ring. Raising to the q is linear, so each is a matrix away
/// from the last.
struct Frobenius {
    field: Field,
    ring: Ring,
    n: usize,
    /// x^q is x^shift times this polynomial, which has only q/n + 1 terms.
    taps: Vec<f64>,
    shift: usize,
    /// Row i is x^(q i). Built on first use: most moduli have a root, and never need it.
    matrix: Vec<Vec<i16>>,
}

impl Frobenius {
    fn new(ring: Ring, n: usize, q: u32) -> Self {
        let (field, shift) = (Field::new(q), q as usize % n);
        let mut this = Frobenius { field, ring, n, taps: vec![], shift, matrix: vec![] };
        let mut wraps = vec![0.0; q as usize - shift];
        wraps.push(1.0);
        this.taps = trimmed(this.fold(wraps));
        this
    }

    /// Reduces a polynomial of any length to n coefficients.
    fn fold(&self, mut a: Vec<f64>) -> Vec<f64> {
        let [c0, c1] = self.ring.wrap().map(f64::from);
        for i in (self.n..a.len()).rev() {
            let top = self.field.reduce(a[i]);
            a[i - self.n] += c0 * top;
            a[i - self.n + 1] += c1 * top;
        }
        a.resize(self.n, 0.0);
        a.iter().map(|&c| self.field.reduce(c)).collect()
    }

    fn times_x_to_the_q(&self, a: &[f64]) -> Vec<f64> {
        let mut product = vec![0.0; self.shift + a.len() + self.taps.len()];
        let padding = vec![0.0; self.taps.len()];
        let padded = [&padding, a, &padding].concat();
        let shifted: Vec<_> = (0..padding.len()).map(|i| &padded[padding.len() - i..]).collect();
        add_combination(&mut product[self.shift..], &self.taps, &shifted);
        self.fold(product)
    }

    fn apply(&mut self, a: &[f64]) -> Vec<f64> {
        if self.matrix.is_empty() {
            let rows =
                successors(Some(self.fold(vec![1.0])), |row| Some(self.times_x_to_the_q(row)));
            let narrow = |row: Vec<f64>| row.iter().map(|&c| c as i16).collect();
            self.matrix = rows.take(self.n).map(narrow).collect();
        }
        let mut image = vec![0.0; self.n];
        add_combination(&mut image, a, &self.matrix);
        self.fold(image)
    }
}

/// sum += the rows, each times its weight. Four rows at a time spare most of the stores.
fn add_combination<T: Copy + Into<f64>>(
    sum: &mut [f64],
    weights: &[f64],
    rows: &[impl AsRef<[T]>],
) {
    let length = sum.len();
    let (fours, rest) = weights.as_chunks::<4>();
    for (w, rows) in fours.iter().zip(rows.chunks(4)) {
        let [a, b, c, d] = std::array::from_fn(|i| &rows[i].as_ref()[..length]);
        for (i, sum) in sum.iter_mut().enumerate() {
            *sum += (w[0] * a[i].into() + w[1] * b[i].into())
                + (w[2] * c[i].into() + w[3] * d[i].into());
        }
    }
    for (weight, row) in rest.iter().zip(&rows[4 * fours.len()..]) {
        sum.iter_mut().zip(row.as_ref()).for_each(|(sum, &c)| *sum += weight * c.into());
    }
}

/// The degrees of the irreducible factors, smallest first, until there are `wanted` or more.
fn smallest_degrees(ring: Ring, n: usize, q: u32, wanted: usize) -> Vec<usize> {
    let mut frobenius = Frobenius::new(ring, n, q);
    let field = frobenius.field;
    let mut rest = field.polynomial(&ring.modulus(n));
    let mut power = frobenius.times_x_to_the_q(&[1.0]);
    let mut degrees = Vec::new();
    for degree in 1..n {
        if 2 * degree >= rest.len() {
            break;
        }
        if degree > 1 {
            power = frobenius.apply(&power);
        }
        let mut difference = power.clone();
        difference[1] = field.reduce(difference[1] - 1.0);
        let mut common = field.gcd(rest.clone(), trimmed(difference));
        while common.len() > 1 {
            degrees.extend(std::iter::repeat_n(degree, (common.len() - 1) / degree));
            if degrees.len() >= wanted {
                return degrees;
            }
            rest = field.divide(rest, &common).0;
            common = field.gcd(rest.clone(), common);
        }
    }
    degrees.extend((rest.len() > 1).then_some(rest.len() - 1));
    degrees
}

/// The degrees of the modulus's irreducible factors modulo the prime q, repeats included.
#[wasm_bindgen(js_name = factorDegrees)]
pub fn factor_degrees(ring: Ring, n: usize, q: u32) -> Vec<usize> {
    smallest_degrees(ring, n, q, n)
}

/// Whether x^p - x - 1 is irreducible modulo q, for odd primes p and q.
#[wasm_bindgen(js_name = isIrreducible)]
pub fn is_irreducible(p: u32, q: u32) -> bool {
    // Stickelberger: in odd degree, the number of factors is odd just when the discriminant is a
    // square. That settles half of all pairs for the price of three powers.
    let field = Field::new(q);
    let sign = if p % 4 == 1 { 1.0 } else { -1.0 };
    let self_power = |a: u32| field.power(field.reduce(a.into()), a);
    let discriminant = field.reduce(sign * (self_power(p) - self_power(p - 1)));
    field.power(discriminant, (q - 1) / 2) == 1.0
        && smallest_degrees(Ring::Prime, p as usize, q, 1) == [p as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::field::prime_factors;

    #[test]
    fn factors_the_standard_moduli() {
        assert_eq!(factor_degrees(Ring::Cyclic, 701, 2), [1, 700]);
        assert_eq!(factor_degrees(Ring::Cyclic, 7, 2), [1, 3, 3]);
        assert_eq!(factor_degrees(Ring::Negacyclic, 256, 3329), [2; 128]);
        assert_eq!(factor_degrees(Ring::Prime, 761, 3), [19, 60, 682]);
        assert_eq!(factor_degrees(Ring::Prime, 761, 4591), [761]);
    }

    #[test]
    fn counts_repeated_factors() {
        assert_eq!(factor_degrees(Ring::Cyclic, 12, 2), [1, 1, 1, 1, 2, 2, 2, 2]);
        assert_eq!(factor_degrees(Ring::Prime, 2, 5), [1, 1]);
    }

    #[test]
    fn the_discriminant_never_rejects_an_irreducible_modulus() {
        for p in [3, 5, 7, 11, 13, 31] {
            for q in (3..2000).chain(65400..65536).filter(|&q| prime_factors(q) == [q]) {
                let degrees = factor_degrees(Ring::Prime, p as usize, q);
                assert_eq!(degrees.iter().sum::<usize>(), p as usize);
                assert_eq!(is_irreducible(p, q), degrees.len() == 1, "p = {p}, q = {q}");
            }
        }
    }
}
