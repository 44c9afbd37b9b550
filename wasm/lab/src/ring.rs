use wasm_bindgen::prelude::*;

/// The polynomial that defines a ring: x^n - 1, x^n - x - 1 or x^n + 1.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ring {
    Cyclic,
    Prime,
    Negacyclic,
}

impl Ring {
    /// The c0 and c1 for which x^n = c0 + c1 x.
    pub fn wrap(self) -> [i32; 2] {
        match self {
            Ring::Cyclic => [1, 0],
            Ring::Prime => [1, 1],
            Ring::Negacyclic => [-1, 0],
        }
    }

    /// The n + 1 coefficients of the defining polynomial, for n of at least 2.
    pub fn modulus(self, n: usize) -> Vec<i32> {
        let mut modulus = vec![0; n + 1];
        modulus[..2].copy_from_slice(&self.wrap().map(|c| -c));
        modulus[n] = 1;
        modulus
    }

    /// a, x a, ..., x^(n-1) a, centred modulo q: the matrix of multiplication by a.
    pub fn rotations(self, a: &[i32], q: i32) -> Vec<Vec<i32>> {
        let [c0, c1] = self.wrap();
        let times_x = |row: &Vec<i32>| {
            let mut next = row.clone();
            next.rotate_right(1);
            next[1] = centre(next[1] + c1 * next[0], q);
            next[0] = centre(c0 * next[0], q);
            Some(next)
        };
        let first = a.iter().map(|&c| centre(c, q)).collect();
        std::iter::successors(Some(first), times_x).take(a.len()).collect()
    }
}

/// The residue of a in (-q/2, q/2].
pub fn centre(a: i32, q: i32) -> i32 {
    let residue = a.rem_euclid(q);
    if 2 * residue > q { residue - q } else { residue }
}
