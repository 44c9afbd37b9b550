//! Odlyzko's search for a ternary f of known weight, and the brute force that it improves on.

use super::{PublicKey, is_ternary};
use crate::ring::centre;
use std::ops::{ControlFlow, Range};
use wasm_bindgen::prelude::*;

/// A ternary polynomial of up to 32 terms: the places of its ones, and of its minus ones.
type Guess = [u32; 2];
/// Stops a search with the key (g | f), or with none when the search gives up.
type Outcome = ControlFlow<Option<Vec<i32>>>;

fn continue_if(worthwhile: bool) -> Outcome {
    if worthwhile { Outcome::Continue(()) } else { Outcome::Break(None) }
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct KeySearch {
    /// (g | f), if it was found.
    pub key: Option<Vec<i32>>,
    /// Polynomials, whole or half, that were multiplied by h.
    pub guesses: u32,
    /// The most half-keys held at once.
    pub stored: u32,
    /// Pairs of halves that shared a label, and were tried together.
    pub collisions: u32,
}

#[wasm_bindgen]
impl PublicKey {
    /// Tries one f after another, and gives up after `limit`.
    #[wasm_bindgen(js_name = bruteForce)]
    pub fn brute_force(&self, weight: usize, limit: u32) -> KeySearch {
        let mut search = KeySearch::default();
        let outcome = self.each_guess(0..self.n(), weight, &mut |guess, product| {
            search.guesses += 1;
            if product.iter().all(|&c| c <= 1 || c == self.q - 1) {
                self.try_key(guess)?;
            }
            continue_if(search.guesses < limit)
        });
        KeySearch { key: outcome.break_value().flatten(), ..search }
    }

    /// Splits f into a low and a high half. Since low h = g - high h, the two products differ by
    /// at most 1 in each place, and nearly agree on which half of 0 ... q-1 each coefficient is in.
    /// It gives up after `limit` collisions, which an h that is far from uniform can reach.
    #[wasm_bindgen(js_name = meetInTheMiddle)]
    pub fn meet_in_the_middle(&self, weight: usize, limit: u32) -> KeySearch {
        let (n, half) = (self.n(), self.n() / 2);
        let mut splits: Vec<_> = (weight.saturating_sub(n - half)..=weight.min(half)).collect();
        splits.sort_by_key(|low| (low * n).abs_diff(weight * half));
        let mut search = KeySearch::default();
        let outcome = splits.into_iter().try_for_each(|low_weight| {
            let mut table = Vec::new();
            self.each_guess(0..half, low_weight, &mut |low, product| {
                table.push((self.label(product, |c| c), low));
                Outcome::Continue(())
            })?;
            table.sort_unstable();
            search.guesses += table.len() as u32;
            search.stored = search.stored.max(table.len() as u32);
            self.each_guess(half..n, weight - low_weight, &mut |high, product| {
                search.guesses += 1;
                self.partners(&table, product).try_for_each(|low| {
                    search.collisions += 1;
                    self.try_key([low[0] | high[0], low[1] | high[1]])?;
                    continue_if(search.collisions < limit)
                })
            })
        });
        KeySearch { key: outcome.break_value().flatten(), ..search }
    }
}

impl PublicKey {
    /// One bit for each coefficient: whether `adjust` takes it to the upper half of 0 ... q-1.
    fn label(&self, product: &[i32], adjust: impl Fn(i32) -> i32) -> u32 {
        let is_upper = |c: i32| 2 * adjust(c).rem_euclid(self.q) >= self.q;
        product.iter().fold(0, |label, &c| label << 1 | u32::from(is_upper(c)))
    }

    /// The stored halves whose label g - `product` could have, for some ternary g.
    fn partners(&self, table: &[(u32, Guess)], product: &[i32]) -> impl Iterator<Item = Guess> {
        let lowest = self.label(product, |c| -c - 1);
        let unsure = lowest ^ self.label(product, |c| -c + 1);
        let flips = std::iter::successors(Some(unsure), move |&bits| {
            bits.checked_sub(1).map(|fewer| fewer & unsure)
        });
        flips.flat_map(move |flipped| {
            let label = lowest ^ flipped;
            let bucket = &table[table.partition_point(|entry| entry.0 < label)..];
            bucket.iter().take_while(move |entry| entry.0 == label).map(|entry| entry.1)
        })
    }

    fn try_key(&self, [ones, minus_ones]: Guess) -> Outcome {
        let f: Vec<i32> =
            (0..self.n()).map(|i| (ones >> i & 1) as i32 - (minus_ones >> i & 1) as i32).collect();
        let column = |j: usize| f.iter().zip(&self.rotations).map(|(f, row)| f * row[j]).sum();
        let g: Vec<i32> = (0..self.n()).map(|j| centre(column(j), self.q)).collect();
        if is_ternary(&g) && self.is_invertible(&f) {
            return Outcome::Break(Some([g, f].concat()));
        }
        Outcome::Continue(())
    }

    /// Visits each ternary polynomial with `weight` terms in `places`, and its product with h in
    /// 0 ... q-1.
    fn each_guess(
        &self,
        places: Range<usize>,
        weight: usize,
        visit: &mut impl FnMut(Guess, &[i32]) -> Outcome,
    ) -> Outcome {
        self.extend([0, 0], &[0; 32][..self.n()], places, weight, visit)
    }

    fn extend(
        &self,
        guess: Guess,
        product: &[i32],
        places: Range<usize>,
        weight: usize,
        visit: &mut impl FnMut(Guess, &[i32]) -> Outcome,
    ) -> Outcome {
        if weight == 0 {
            return visit(guess, product);
        }
        let next = &mut [0; 32][..self.n()];
        for place in places.start..places.end + 1 - weight {
            for (side, sign) in [1, -1].into_iter().enumerate() {
                for ((next, c), h) in next.iter_mut().zip(product).zip(&self.rotations[place]) {
                    let sum = c + sign * h;
                    *next = sum + self.q * (i32::from(sum < 0) - i32::from(sum >= self.q));
                }
                let mut longer = guess;
                longer[side] |= 1 << place;
                self.extend(longer, next, place + 1..places.end, weight - 1, visit)?;
            }
        }
        Outcome::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ring::Ring;
    use crate::testing::{Random, product, random_key};

    #[test]
    fn both_searches_find_a_key_and_halves_take_fewer_guesses() {
        let mut random = Random(5);
        let mut guesses = [0, 0];
        for ring in [Ring::Cyclic, Ring::Prime].repeat(10) {
            let h = random_key(&mut random, ring, 13, 31, 7);
            let public = PublicKey::new(ring, 31, &h, 1, 1);
            let searches =
                [public.meet_in_the_middle(7, u32::MAX), public.brute_force(7, u32::MAX)];
            for (search, guesses) in searches.into_iter().zip(&mut guesses) {
                let key = search.key.expect("a key");
                assert_eq!(product(ring, 31, &key[13..], &h), key[..13]);
                *guesses += search.guesses;
            }
        }
        assert!(10 * guesses[0] < guesses[1]);
    }

    #[test]
    fn brute_force_counts_every_candidate_or_stops_at_its_limit() {
        let public = PublicKey::new(Ring::Cyclic, 256, &[9, 77, 130, 201, 45, 18, 99], 1, 3);
        assert_eq!(public.brute_force(3, u32::MAX).guesses, 35 * 8);
        assert_eq!(public.brute_force(3, 100).guesses, 100);
        assert_eq!(public.meet_in_the_middle(3, u32::MAX).key, None);
    }

    #[test]
    fn meeting_in_the_middle_stops_at_its_limit_when_every_pair_collides() {
        // An f of even weight has no inverse modulo 2.
        let search = PublicKey::new(Ring::Cyclic, 16, &[0; 13], 1, 3).meet_in_the_middle(8, 100);
        assert_eq!((search.key, search.collisions), (None, 100));
    }
}
