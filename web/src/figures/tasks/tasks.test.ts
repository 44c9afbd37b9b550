// Every kind of task, over many seeds, against plain arithmetic that shares nothing with the product.
import { loadTeaching } from 'ntru-playground/teach';
import { expect, test } from 'vitest';
import { sheetCode } from './link.ts';
import { drawTask, poseTask, solveTask } from './solve.ts';
import { drawnKinds } from './task.ts';

const teaching = await loadTeaching();
const SEEDS = 100;

const mod = (a, q) => a.map((c) => ((c % q) + q) % q);
const centred = (a, q) => mod(a, q).map((c) => (2 * c > q ? c - q : c));
const plus = (a, b, scale = 1) => a.map((c, i) => c + scale * (b[i] ?? 0) + 0);
const scaled = (a, scale) => a.map((c) => c * scale + 0);
const weight = (a) => a.filter(Boolean).length;
const largest = (...rows) => Math.max(...rows.flat().map(Math.abs));
function times(a, b, n = a.length + b.length - 1) {
  const c = Array(n).fill(0);
  a.forEach((x, i) => b.forEach((y, j) => (c[(i + j) % n] += x * y)));
  return c;
}
const cyclic = (a, b) => times(a, b, 7);
const ONE = [1, 0, 0, 0, 0, 0, 0];
const TERNARY = Array.from({ length: 3 ** 7 }, (_, k) =>
  ONE.map((_, i) => (Math.floor(k / 3 ** i) % 3) - 1),
);

/** How many leading terms Euclid cancels modulo 3, from x^7 − 1 and f down to a constant. */
function cancellations(f) {
  const degree = (a) => a.findLastIndex(Boolean);
  let [a, b, count] = [[2, 0, 0, 0, 0, 0, 0, 1], mod([...f, 0], 3), 0];
  while (degree(b) > 0) {
    for (; degree(a) >= degree(b); count++) {
      const shifted = [...Array(degree(a) - degree(b)).fill(0), ...b];
      a = mod(plus(a, shifted, -a[degree(a)] * b[degree(b)]), 3);
    }
    [a, b] = [b, a];
  }
  return count;
}

function expectDecryption({ f, f_p, e, a, b, "m'": read }, q) {
  expect(mod(cyclic(f, f_p), 3)).toEqual(ONE);
  expect(a).toEqual(centred(cyclic(f, e), q));
  expect(b).toEqual(centred(a, 3));
  expect(read).toEqual(centred(cyclic(f_p, b), 3));
  expect(weight(f)).toBeLessThanOrEqual(5);
  expect(centred(mod(a, q), 3), 'centring matters').not.toEqual(b);
}

const checks = {
  keygen({ f, g, f_8, f_p, u, f_q, h }) {
    expect([mod(cyclic(f, f_p), 3), mod(cyclic(f, f_8), 8)]).toEqual([ONE, ONE]);
    expect(u).toEqual(mod(cyclic(f, f_8), 64));
    expect(mod(cyclic(f, f_q), 64)).toEqual(ONE);
    expect(h).toEqual(mod(scaled(cyclic(f_q, g), 3), 64));
    expect(largest(f, g)).toBe(1);
    expect(largest(f_8)).toBeLessThan(8);
    expect(cancellations(f)).toBeLessThanOrEqual(9);
    expect(
      Math.min(weight(f), weight(g), weight(f_p), weight(plus(u, ONE, -1)) + 2),
    ).toBeGreaterThan(2);
    expect(3 * weight(g) + weight(f), 'any ternary r and m decrypt').toBeLessThan(32);
  },
  encrypt({ h, m, r, s, e }) {
    expect(s).toEqual(mod(cyclic(r, h), 41));
    expect(e).toEqual(mod(plus(s, m), 41));
    expect([largest(m, r), weight(r)]).toEqual([1, 4]);
    expect(Math.min(weight(m), weight(h) - 3)).toBeGreaterThan(2);
    // The sheet does not hold its private key, so search for one that reads e.
    const opens = (f) =>
      centred(cyclic(f, h), 41).every((c) => [-3, 0, 3].includes(c)) &&
      teaching.invert({ ring: 'cyclic', n: 7, q: 3, a: f }).inverse &&
      String(centred(centred(cyclic(f, e), 41), 3)) === String(centred(cyclic(f, m), 3));
    expect(TERNARY.some(opens)).toBe(true);
  },
  decrypt(values) {
    expectDecryption(values, 41);
    // What is left of a, once the message is taken out, is 3·r·g for an r with four terms.
    const rest = plus(values.a, cyclic(values.f, values["m'"]), -1);
    expect(mod(rest, 3)).toEqual(Array(7).fill(0));
    expect(largest(rest)).toBeLessThanOrEqual(12);
    expect(weight(values["m'"])).toBeGreaterThan(2);
  },
  failure(values) {
    const { f, g, m, r, a, t, k } = values;
    expectDecryption(values, 17);
    expect(t).toEqual(plus(cyclic(f, m), cyclic(r, g), 3));
    expect(centred(t, 17), 'e was made correctly').toEqual(a);
    expect([...t.keys()].filter((i) => t[i] !== a[i])).toEqual(k);
    expect(values["m'"]).not.toEqual(m);
  },
  karatsuba({ a, b, L, H, A, B, M, C, c }) {
    const [a0, a1, b0, b1] = [a.slice(0, 2), a.slice(2), b.slice(0, 2), b.slice(2)];
    expect([L, H, A, B]).toEqual([times(a0, b0), times(a1, b1), plus(a0, a1), plus(b0, b1)]);
    expect([M, C, c]).toEqual([times(A, B), plus(times(a0, b1), times(a1, b0)), times(a, b)]);
    expect(largest(a, b)).toBeLessThanOrEqual(5);
    expect(weight([...a, ...b, ...A, ...B])).toBe(12);
  },
  toom({ a, b, A, B, C, c_2, s, t, c }) {
    const at = (p) => [...[0, 1, -1, 2].map((x) => p.reduceRight((y, c) => y * x + c)), p.at(-1)];
    expect(c).toEqual(times(a, b));
    expect([A, B, C]).toEqual([at(a), at(b), at(c)]);
    expect([c_2, s, t]).toEqual([[c[2]], [c[1] + c[3]], [c[1] + 4 * c[3]]]);
    expect(largest(a, b)).toBeLessThanOrEqual(6);
    expect(largest(C)).toBeLessThan(500);
    expect(weight([...c, ...C])).toBe(10);
  },
  divstep(values) {
    let [[delta], f, g, swaps] = [values.delta_0, values.f_0, values.g_0, 0];
    for (const step of [1, 2, 3]) {
      if (delta > 0 && g[0]) [delta, f, g, swaps] = [-delta, g, f, swaps + 1];
      [delta, g] = [delta + 1, [...mod(plus(scaled(g, f[0]), f, -g[0]), 5).slice(1), 0]];
      const stated = ['delta', 'f', 'g'].map((name) => values[`${name}_${step}`]);
      expect(stated).toEqual([[delta], f, g]);
      expect(weight(g)).toBeGreaterThan(1);
    }
    expect([1, 2]).toContain(swaps);
  },
  lattice(values) {
    const dot = (u, v) => u[0] * v[0] + u[1] * v[1];
    for (const i of [1, 2, 3]) {
      const [u, v, [k]] = [values[`b_${i}`], values[`b_${i + 1}`], values[`k_${i}`]];
      expect(dot(u, u)).toBeGreaterThan(dot(v, v));
      expect(Math.abs(dot(u, v) / dot(v, v) - k), 'no tie').toBeLessThan(0.5);
      expect([1, 2, 3, 4, 5]).toContain(Math.abs(k));
      expect(values[`b_${i + 2}`]).toEqual(plus(u, v, -k));
    }
    const { b_1, b_2, b_4, b_5, s } = values;
    const near = [-3, -2, -1, 0, 1, 2, 3];
    const points = near.flatMap((i) => near.map((j) => plus(scaled(b_4, i), b_5, j)));
    const asShort = points.filter((point) => dot(point, point) <= dot(s, s));
    expect(asShort.map(String).sort()).toEqual([s, scaled(s, -1), [0, 0]].map(String).sort());
    expect(largest(b_1, b_2)).toBeLessThanOrEqual(60);
  },
};

test.each(drawnKinds)('%s is right, fit for a pencil, and different for each seed', (kind) => {
  const tasks = Array.from({ length: SEEDS }, (_, seed) => drawTask(teaching, kind, `${seed}`));
  for (const task of tasks) {
    const { given, answers } = solveTask(teaching, task);
    checks[kind](Object.fromEntries([...given, ...answers].map((v) => [v.name, v.value])));
  }
  expect(new Set(tasks.map((task) => JSON.stringify(task))).size).toBe(SEEDS);
});

test('the divsteps of a task are those of the teaching library', () => {
  const a = [2, 0, 3, 1];
  const { trace } = teaching.invert({ ring: 'cyclic', n: 4, q: 5, a });
  const numbers = [[5], [1], [...trace.f[0]], [...trace.g[0]]];
  expect(solveTask(teaching, { kind: 'divstep', numbers }).answers.map((v) => v.value)).toEqual(
    [1, 2, 3].flatMap((step) => [[trace.delta[step]], [...trace.f[step]], [...trace.g[step]]]),
  );
});

test('a seed gives the task that it gave in version 1', () => {
  const codes = drawnKinds.map((kind) => {
    return sheetCode(['1', 'a', 'Zoë'].map((seed) => drawTask(teaching, kind, seed)));
  });
  expect(codes.join(' ')).toMatchInlineSnapshot(
    `"C90284 90DC8C 002EB6 639E04 6389C1 CA7B61 6E0C7D 4348D3"`,
  );
});

test.each([
  [
    'lattice',
    [
      [2, 4],
      [1, 2],
    ],
  ],
  [
    'lattice',
    [
      [9, 1],
      [0, 0],
    ],
  ],
  ['toom', [[1, 2, 3]]],
  ['divstep', [[0], [1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]],
  ['decrypt', []],
  ['keygen', [[9999999, 3, 64, 1, 0, 0, 0], [1], [1], [1]]],
])('%s refuses the numbers %j', (kind, numbers) => {
  expect(() => poseTask({ kind, numbers })).toThrow('do not make a task');
});
