/**
 * An invalid sntrup4591761 ciphertext, or a degenerate X25519 point in the hybrid's. Every other bad
 * ciphertext gives an unrelated secret instead.
 */
export class DecapsulationError extends Error {
  override name = 'DecapsulationError';
}
