import { expect, test, vi } from 'vitest';
import { queries } from '../../shared/worker/jobs.ts';
import { worker, workOn } from './bridge.ts';
import samples from './formats/samples-1.json';

class Storage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, value) {
    this[name] = value;
  }
}

test.each(['storage', 'pageshow'])(
  'the event %s makes a tab forget a key that is gone, and only that key',
  async (event) => {
    globalThis.window ??= new EventTarget();
    globalThis.document ??= new EventTarget();
    vi.stubGlobal('localStorage', new Storage());
    const { keepKey, useKeyring } = await import('./keyring.ts');
    const restart = vi.spyOn(worker, 'restart').mockClear();
    keepKey(samples.fingerprint, JSON.stringify(samples.key));
    const kept = useKeyring.getState().keys.get(samples.fingerprint);
    expect(Object.keys(kept)).toEqual(['status', 'invitation', 'made']);
    queries.setQueryData(workOn(samples.fingerprint, samples.reply), samples.message);
    queries.setQueryData(workOn('1'.repeat(24), samples.reply), 'For another key');

    localStorage.setItem(Object.keys(localStorage)[0], JSON.stringify(samples.erasedKey));
    window.dispatchEvent(new Event(event));
    expect(useKeyring.getState().keys.get(samples.fingerprint)).toEqual({ status: 'erased' });
    expect(queries.getQueriesData({}).map(([, data]) => data)).toEqual(['For another key']);
    expect(restart).toHaveBeenCalledOnce();
  },
);
