// Checks of an object of options. A name that is not an option is ignored, so that callers can
// spread a larger object. A near miss is refused: ignoring it would leave a default in force.
import { describe } from './arguments.ts';

/** What other libraries call an option, in the form that `simplified` gives. */
type OtherNames = Record<string, RegExp>;

const ofKems: OtherNames = {
  aad: /^(ad|add|aead|(additional|associated|auth|authenticated)+data|context|info)$/,
  random: /^((cs)?p?rng|rand|rnd|(get)?random(bytes|values|source|ness)?|entropy|coins)$/,
  backend: /^(use)?simd$/,
  workerUrl: /^worker(uri|path|src|script)$/,
};

/** Apart, so that a bundle of the KEMs leaves them out. */
const ofTeachingAndLab: OtherNames = {
  algorithm: /^algo?$/,
  timeLimit: /^(timeout|max(time|seconds)|timelimit\w+)$/,
  maxBlockSize: /^(blocksize|maxblock|beta)$/,
  gWeight: /^weightg$/,
};

/** One letter from an option, but common in objects that are spread: the lab's `weight`, say. */
const innocentNames = ['step', 'factor', 'weight', 'speed'];

const simplified = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** Equal but for one letter after the first that is added, dropped, changed or swapped. */
function isSlip(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const swapped = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return same > 0 && (swapped || x.slice(1) === y.slice(1) || x === y.slice(1) || y === x.slice(1));
}

function isNearMiss(given: string, option: string, otherNames: OtherNames): boolean {
  const [name, meant] = [simplified(given), simplified(option)];
  if (name === meant || otherNames[option]?.test(name)) return true;
  return meant.length > 3 && !innocentNames.includes(name) && isSlip(name, meant);
}

/** For a call that cannot honour a seed. Whoever gave one would keep it, and lose the result. */
export function refuseSeed(options: unknown): void {
  if ((options as { seed?: unknown } | undefined)?.seed == null) return;
  throw new TypeError('seed is not an option of this call, and would be ignored');
}

/**
 * Catches a bare function, string or seed where `{ ... }` belongs, and a near miss of one of the
 * `optional` names that is not itself given. A missing required option has its own error. A `seed`
 * is refused by a call that draws random bytes and takes none.
 */
export function checkOptions(
  value: unknown,
  example: string,
  optional: readonly string[],
  otherNames = ofKems,
): void {
  if (describe(value) !== 'Object') {
    throw new TypeError(`options must be an object such as ${example}; got ${describe(value)}`);
  }
  if (optional.includes('random') && !optional.includes('seed')) refuseSeed(value);
  const options = value as Record<string, unknown>;
  for (const given of Object.keys(options)) {
    const meant = optional.find(
      (option) => options[option] == null && isNearMiss(given, option, otherNames),
    );
    if (meant && options[given] != null) {
      throw new TypeError(
        `${given} is not an option, and would be ignored. Did you mean ${meant}?`,
      );
    }
  }
}

/** `method`, behind a check of its options. `main` are the names that its error suggests. */
export function takingOptions<Options, Result>(
  main: string,
  method: (options: Options) => Result,
  ...optional: (keyof Options & string)[]
): (options: Options) => Result {
  return (options) => {
    checkOptions(options, `{ ${main} }`, optional, { ...ofKems, ...ofTeachingAndLab });
    return method(options);
  };
}
