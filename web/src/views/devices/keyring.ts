// This browser's keys. Storage is the only holder of a secret key: the state here is all public.
import { create } from 'zustand';
import { forgetWorkOn } from './bridge.ts';
import { FINGERPRINT_DIGITS } from './formats/fingerprint.ts';
import { ERASED, KEY_PREFIX, readKey, type KeptKey, type LostKey } from './formats/stored-key.ts';
import { STORAGE } from './text.tsx';

export interface Keyring {
  /** By fingerprint. */
  keys: ReadonlyMap<string, KeptKey | LostKey>;
  /** Whether the browser denies this page its storage. */
  refused: boolean;
}

const ITEM_NAME = new RegExp(`^${KEY_PREFIX}(\\d{${FINGERPRINT_DIGITS}})$`);

export const storedKey = (fingerprint: string): string =>
  localStorage.getItem(KEY_PREFIX + fingerprint) ?? '';

function load(): Keyring {
  const keys = new Map<string, KeptKey | LostKey>();
  try {
    for (const name of Object.keys(localStorage)) {
      const fingerprint = ITEM_NAME.exec(name)?.[1];
      if (!fingerprint) continue;
      const { key, secretKey } = readKey(fingerprint, storedKey(fingerprint));
      secretKey?.fill(0);
      keys.set(fingerprint, key);
    }
    return { keys, refused: false };
  } catch {
    return { keys, refused: true };
  }
}

export const useKeyring = create<Keyring>(load);

function reload(): void {
  const before = useKeyring.getState().keys;
  const now = load();
  useKeyring.setState(now);
  for (const [fingerprint, { status }] of before) {
    if (status === 'kept' && now.keys.get(fingerprint)?.status !== 'kept') {
      forgetWorkOn(fingerprint);
    }
  }
}

// Another tab may erase a key. A page that was frozen, or that Back revives, missed that event.
window.addEventListener('storage', reload);
window.addEventListener('pageshow', reload);
document.addEventListener('visibilitychange', reload);

export function keepKey(fingerprint: string, stored: string): void {
  try {
    localStorage.setItem(KEY_PREFIX + fingerprint, stored);
  } catch {
    throw new Error(STORAGE.notSaved);
  }
  reload();
}

export function eraseKey(fingerprint: string): void {
  try {
    localStorage.setItem(KEY_PREFIX + fingerprint, ERASED);
  } catch {
    // Storage that takes no more writes still lets go.
    localStorage.removeItem(KEY_PREFIX + fingerprint);
  }
  reload();
}
