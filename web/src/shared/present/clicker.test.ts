import { expect, test } from 'vitest';
import { deckStride, MOST_SINGLE_STEPS, nextStop } from './clicker.ts';

function stops(count, direction) {
  const visited = [];
  let position = direction > 0 ? 0 : count - 1;
  while (position !== undefined) {
    visited.push(position);
    position = nextStop({ position, count }, direction, deckStride(count));
  }
  return visited;
}

test('a deck shows every step of a short figure', () => {
  expect(stops(4, 1)).toEqual([0, 1, 2, 3]);
  expect(stops(MOST_SINGLE_STEPS, 1)).toHaveLength(MOST_SINGLE_STEPS);
});

test.each([31, 37, 100, 1521])('a deck crosses %i steps in a few, the same both ways', (count) => {
  const forwards = stops(count, 1);
  expect(forwards.length).toBeLessThanOrEqual(13);
  expect(forwards.at(-1)).toBe(count - 1);
  expect(stops(count, -1).reverse()).toEqual(forwards);
});
