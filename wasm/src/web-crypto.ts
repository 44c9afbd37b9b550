/** Browsers hide `crypto.subtle` from pages served over plain HTTP. */
export function requireWebCrypto(): void {
  if (globalThis.crypto?.subtle) return;
  throw new Error('Web Crypto is missing. Serve the page over HTTPS, or from localhost.');
}
