//! The security lab's computations. `wasm/src/lab` checks every argument before it arrives here.
//!
//! Nothing in this crate handles a secret, so nothing in it runs in constant time.

mod attack;
mod combinatorics;
mod estimate;
mod factor;
mod failure;
mod field;
mod lattice;
mod ring;
#[cfg(test)]
mod testing;
