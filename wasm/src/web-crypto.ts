// What the entry points built on Web Crypto share.

/** Browsers hide `crypto.subtle` from pages served over plain HTTP. */
export function requireWebCrypto(): void {
  if (globalThis.crypto?.subtle) return;
  throw new Error('Web Crypto is missing. Serve the page over HTTPS, or from localhost.');
}

export function concatenate(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
