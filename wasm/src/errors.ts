/** An invalid sntrup4591761 ciphertext. Every other set returns an unrelated secret instead. */
export class DecapsulationError extends Error {
  override name = 'DecapsulationError';
}
