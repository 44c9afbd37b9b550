// Which key this tab shows. It outlasts Back and a reload, since a partner may be comparing its digits.

/** The number is the version of the format, which is the fingerprint alone. */
const ITEM = 'ntru-playground-shown-key-1';

export function lastShownKey(): string | null {
  try {
    return sessionStorage.getItem(ITEM);
  } catch {
    return null;
  }
}

export function rememberShownKey(fingerprint: string): void {
  try {
    sessionStorage.setItem(ITEM, fingerprint);
  } catch {
    // The tab then opens on the newest key.
  }
}
