/** The largest sizes that the lab takes. Anything larger is refused before work starts. */
export const labLimits = Object.freeze({
  /** n, for lattice reduction. */
  latticeN: 256,
  /** n, for the meet-in-the-middle search and brute force. */
  searchN: 29,
  /** n, for estimates, failure rates, factors and the search for parameters. */
  n: 1500,
  q: 65536,
  blockSize: 60,
  /** The guesses after which brute force gives up. */
  guesses: 2 ** 24,
});
