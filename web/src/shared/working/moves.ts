import type { Derived } from './working.ts';

/** A polynomial of more coefficients than this is too long to repeat at every step. */
const MOST_REPEATED = 32;

/**
 * The moves of an algorithm up to `position`, where each move is one step of its figure. With long
 * operands, the earlier moves are still worked out, but only the present one is shown and checked.
 */
export function movesUpTo(moves: Derived[][], position: number, length: number): Derived[] {
  const made = moves.slice(0, position + 1);
  const earlier = made.slice(0, -1).flat();
  const kept = length <= MOST_REPEATED ? earlier : earlier.map(unchecked);
  return [...kept, ...made.at(-1)!];
}

export const unchecked = (step: Derived): Derived => ({ ...step, value: undefined });
