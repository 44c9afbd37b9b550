// Where the keys of a clicker lead.

export type Direction = 1 | -1;

export const DIRECTIONS: Record<string, Direction> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  ' ': 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** In a deck, a figure with more steps than this is shown in strides. */
export const MOST_SINGLE_STEPS = 30;
const STRIDES = 12;

/** How many steps one press takes in a deck, so that a long figure does not hold up the lecture. */
export function deckStride(count: number): number {
  return count > MOST_SINGLE_STEPS ? Math.ceil((count - 1) / STRIDES) : 1;
}

/** The next multiple of `stride` in that direction, or the last step. Undefined if the figure ends here. */
export function nextStop(
  { position, count }: { position: number; count: number },
  direction: Direction,
  stride: number,
): number | undefined {
  if (direction > 0 ? position >= count - 1 : position <= 0) return undefined;
  const round = direction > 0 ? Math.floor : Math.ceil;
  return Math.min(count - 1, (round(position / stride) + direction) * stride);
}
