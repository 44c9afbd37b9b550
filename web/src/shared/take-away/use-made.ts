import { useEffect, useState } from 'react';

export interface Made<Value> {
  /** Undefined until the latest `make` has given it. */
  value?: Value;
  error?: Error;
}

/** Calls `make`, outside React's rendering, each time that it is a new function. */
export function useMade<Value>(make: (() => Value | Promise<Value>) | undefined): Made<Value> {
  const [made, setMade] = useState<Made<Value> & { by?: unknown }>({});
  useEffect(() => {
    if (!make) return;
    let wanted = true;
    Promise.resolve()
      .then(make)
      .then(
        (value) => wanted && setMade({ by: make, value }),
        (cause) => {
          const error = cause instanceof Error ? cause : new Error(String(cause));
          if (wanted) setMade({ by: make, error });
        },
      );
    return () => {
      wanted = false;
    };
  }, [make]);
  return made.by === make ? made : {};
}
