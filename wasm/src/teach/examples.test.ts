// The worked examples of the reference folder, where there is one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { referencePath } from '../../../scripts/reference.ts';
import { loadTeaching, parsePolynomial } from './index.ts';

const folder = referencePath('examples');
const read = (name) => (folder ? JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')) : []);
const examples = (kind) => read('textbook.json').filter((example) => example.kind === kind);
const lists = (rows) => rows.map((row) => [...row]);
const teaching = await loadTeaching();

describe.skipIf(!folder)('reference examples', () => {
  test.each(examples('ntru'))('$id', ({ params, inputs, conventions, values }) => {
    const { trace, ...result } = teaching.textbook({
      ...params,
      ...inputs,
      foldP: conventions.p_folded_into_h,
      halfQ: conventions.centring.startsWith('(') ? 'positive' : 'negative',
    });
    const { f_p: fp, f_q: fq, h, e, a, decrypted, wrapped_indices: wrapped } = values;
    expect(result).toEqual({ fp, fq, h, e, a, decrypted, wrapped });
    expect(trace).toMatchObject({
      fqTimesG: values.f_q_times_g,
      blinding: values.blinding_term,
      aModQ: values.a_mod_q,
      b: values.b,
      fpTimesB: values.f_p_times_b,
      exact: values.a_exact,
      decrypts: values.decrypts,
    });
    const lifts = trace.lifts.map(({ modulus, inverse }) => ({ modulus, inverse: [...inverse] }));
    expect(lifts).toEqual(values.newton_lift ?? [{ modulus: params.q, inverse: fq }]);
  });

  const cyclic = examples('divstep').filter(({ params }) => params.ring_modulus.at(-1) === 1);
  test.each(cyclic)('$id', ({ params, inputs: { a }, values }) => {
    const { inverse, trace } = teaching.invert({ ring: 'cyclic', n: a.length, q: params.prime, a });
    expect([inverse, trace.factor]).toEqual([values.inverse ?? null, values.gcd ?? null]);
    expect(trace.delta).toEqual(values.steps.map((step) => step.delta));
    expect(trace.swapped).toEqual(values.steps.map((step) => step.swapped ?? false));
    expect(lists(trace.f)).toEqual(values.steps.map((step) => step.f));
    expect(lists(trace.g)).toEqual(values.steps.map((step) => step.g));
  });

  test.each([...examples('multiply'), ...examples('toom')])('$id', ({ params, inputs, values }) => {
    const q = 1048573;
    const algorithm = ['schoolbook', 'karatsuba', 'toom3', 'toom4'][(params.ways ?? 1) - 1];
    const n = values.product.length;
    const { product } = teaching.multiply({ ring: 'cyclic', n, q, ...inputs, algorithm });
    expect(product).toEqual(values.product.map((x) => (Number(BigInt(x) % BigInt(q)) + q) % q));
    if (!values.cyclic) return;

    const { trace } = teaching.multiply({ ring: 'cyclic', n: params.n, q, ...inputs, algorithm });
    expect([...trace.folded]).toEqual(values.cyclic);
    if (algorithm !== 'toom4') return;
    const [{ children, limbs }] = trace.nodes;
    expect(lists(children.map((child) => child.left))).toEqual(values.a_at_points);
    expect(lists(children.map((child) => child.right))).toEqual(values.b_at_points);
    expect(lists(children.map((child) => child.product))).toEqual(values.pointwise);
    expect(lists(limbs)).toEqual(values.product_limbs);
  });

  test.each(read('polynomial-spellings.json'))('$text', ({ text, n, coefficients, error }) => {
    if (coefficients) return expect(parsePolynomial(text, n)).toEqual(coefficients);
    const cause =
      /too large|at most|superscripts|two different|not an integer|negative|missing|empty/;
    expect(() => parsePolynomial(text, n)).toThrow(cause.exec(error)[0]);
  });
});
