import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { useKept } from '../../shared/state/use-kept.ts';

type Place = 'localStorage' | 'sessionStorage';

export interface Stored<Value> {
  value: Value;
  /** Undefined removes the entry. */
  set: (value: Value | undefined) => void;
  /** The browser refused to store it, so it lasts only until a reload. */
  unsaved: boolean;
}

function load(place: Place, key: string): unknown {
  try {
    return JSON.parse(window[place].getItem(key) ?? '{}');
  } catch {
    return {};
  }
}

/**
 * State that outlasts a reload and stays out of the address. Every entry of `schema` must have a
 * fallback. `storable` may leave out what is to stay in memory.
 */
export function useStored<Value extends object>(
  place: Place,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  storable: (value: Value) => unknown = (value) => value,
): Stored<Value> {
  const loaded = useMemo(() => {
    const result = v.safeParse(schema, load(place, key));
    return result.success ? result.output : v.parse(schema, {});
  }, [place, key, schema]);
  const [value, keep] = useKept(key, loaded);
  const [unsaved, setUnsaved] = useState(false);

  function set(next: Value | undefined): void {
    keep(next ?? v.parse(schema, {}));
    try {
      if (next) window[place].setItem(key, JSON.stringify(storable(next)));
      else window[place].removeItem(key);
      setUnsaved(false);
    } catch {
      setUnsaved(next !== undefined);
    }
  }
  return { value, set, unsaved };
}
