//! Seeded inputs for the tests.

use crate::attack::PublicKey;
use crate::field::Field;
use crate::lattice::Basis;
use crate::ring::{Ring, centre};

/// Knuth's 64-bit linear congruential generator.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: i32) -> i32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as i32 % limit
    }

    fn ternary(&mut self, n: usize, weight: usize) -> Vec<i32> {
        let mut a = vec![0; n];
        while a.iter().filter(|&&c| c != 0).count() < weight {
            a[self.below(n as i32) as usize] = 2 * self.below(2) - 1;
        }
        a
    }
}

pub fn random_lattice(random: &mut Random, n: usize, q: i32) -> Basis {
    let h: Vec<i32> = (0..n).map(|_| random.below(q)).collect();
    PublicKey::new(Ring::Prime, q, &h, 1, 1).basis()
}

pub fn product(ring: Ring, q: i32, a: &[i32], b: &[i32]) -> Vec<i32> {
    let rows = ring.rotations(b, q);
    (0..a.len()).map(|j| centre(a.iter().zip(&rows).map(|(a, row)| a * row[j]).sum(), q)).collect()
}

/// g/f for ternary f and g of the given weight and a prime q, by Gauss-Jordan elimination.
pub fn random_key(random: &mut Random, ring: Ring, n: usize, q: i32, weight: usize) -> Vec<i32> {
    let rows = ring.rotations(&random.ternary(n, weight), q);
    let g = random.ternary(n, weight);
    let mut system: Vec<Vec<i32>> =
        (0..n).map(|j| rows.iter().map(|row| row[j]).chain([g[j]]).collect()).collect();
    for i in 0..n {
        let Some(pivot) = (i..n).find(|&j| system[j][i] != 0) else {
            return random_key(random, ring, n, q, weight);
        };
        system.swap(i, pivot);
        let inverse = Field::new(q as u32).power(system[i][i].into(), q as u32 - 2) as i32;
        let unit: Vec<i32> = system[i].iter().map(|c| centre(c * inverse, q)).collect();
        for row in &mut system {
            let times = row[i];
            row.iter_mut().zip(&unit).for_each(|(a, b)| *a = centre(*a - times * b, q));
        }
        system[i] = unit;
    }
    system.iter().map(|row| row[n].rem_euclid(q)).collect()
}
