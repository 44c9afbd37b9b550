// X25519 on raw 32-byte strings. Web Crypto's is not used: older browsers and pages on plain HTTP
// lack it, and WebKitGTK's refuses every scalar whose first byte is zero.
import { x25519 as curve } from '@noble/curves/ed25519.js';

export const x25519Bytes = 32;

/** Null for a point of small order, whose result would be all zero. */
export function x25519(scalar: Uint8Array, point: Uint8Array): Uint8Array | null {
  try {
    return curve.getSharedSecret(scalar, point);
  } catch (error) {
    // The library has no error class for this. No other failure may pass for such a point.
    if ((error as Error).message.startsWith('invalid private or public key')) return null;
    throw error;
  }
}

export function x25519PublicValue(scalar: Uint8Array): Uint8Array {
  return curve.getPublicKey(scalar);
}
