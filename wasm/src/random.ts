import { describe, isBytes, type Bytes } from './arguments.ts';
import { checkOptions } from './options.ts';

/** Returns exactly `length` secret, uniformly random bytes. */
export type RandomSource = (length: number) => Uint8Array;

export interface RandomOptions {
  /** By default, the platform's secure generator. */
  random?: RandomSource;
}

export interface SeedOptions extends RandomOptions {
  /** In place of `random`: 32 to 64 secret bytes, from which the same result follows in every release. */
  seed?: Uint8Array;
}

export type Fill = (target: Bytes) => void;

/** Where an operation's random bytes come from: a function, or a seed that the module expands. */
export type Source = Fill | Uint8Array;

const fillFromPlatform: Fill = (target) => void crypto.getRandomValues(target);

/**
 * Runs `body` with a source that fills all of `ahead` in one request, since the platform charges for
 * each. `ahead` is at least as long as any target, and is wiped before this returns. A caller's own
 * source is passed on unchanged, and sees every request. So is a seed.
 */
export function fetchingAhead<Result>(
  source: Source,
  ahead: Bytes,
  body: (source: Source) => Result,
): Result {
  if (source !== fillFromPlatform) return body(source);
  let used = ahead.length;
  try {
    return body((target) => {
      if (used + target.length > ahead.length) {
        fillFromPlatform(ahead);
        used = 0;
      }
      target.set(ahead.subarray(used, (used += target.length)));
    });
  } finally {
    ahead.fill(0);
  }
}

/** The caller's seed, or else its source. `call` is the method, up to its options: `keygen(`. */
export function seedOrFill(options: SeedOptions | undefined, call: string): Source {
  if (options === undefined) return fillFromPlatform;
  checkOptions(options, `{ seed } or { random }, as in ${call}{ seed })`, ['random', 'seed']);
  const { random, seed } = options;
  if (seed === undefined) return fillOf(random);
  if (random !== undefined) throw new TypeError('options must have seed or random, not both');
  if (!isBytes(seed)) {
    throw new TypeError(`seed must be a Uint8Array of 32 to 64 bytes; got ${describe(seed)}`);
  }
  if (seed.length < 32 || seed.length > 64) {
    throw new RangeError(`seed must be 32 to 64 bytes; got ${seed.length}`);
  }
  return seed;
}

/** The same for a method that takes no seed. */
export function fillFrom(options: RandomOptions = {}, call?: string): Fill {
  checkOptions(options, call ? `{ random }, as in ${call}{ random })` : '{ random }', ['random']);
  return fillOf(options.random);
}

/** The caller's source or the platform's, as a function that writes into the module's memory. */
function fillOf(random: RandomSource | undefined): Fill {
  if (random === undefined) return fillFromPlatform;
  if (typeof random !== 'function') {
    throw new TypeError(
      `random must be a function from a length to bytes; got ${describe(random)}`,
    );
  }
  return (target) => {
    const bytes: unknown = random(target.length);
    if (!isBytes(bytes))
      throw new TypeError(`random must return a Uint8Array; got ${describe(bytes)}`);
    if (bytes.length !== target.length) {
      throw new RangeError(
        `random must return the ${target.length} bytes asked for; got ${bytes.length}`,
      );
    }
    target.set(bytes);
  };
}
