// The checks of decapsulation.
import { source } from './layout.ts';
import { math, step, type Facts, type Writers } from './writer.ts';

const tex = String.raw;

const comparison = (facts: Facts): string =>
  tex`${facts.x} \text{ equals } ${source(facts, facts.entry.operands[0]!.name)}?`;

export const checks: Writers<'check'> = {
  'check.spare-bits': step(
    'Check the spare bits',
    ({ x, trace: { set } }) =>
      tex`${x} \text{ ends in ${8 * set.lengths.ciphertext - (set.n - 1) * Math.log2(set.q)} zero bits?}`,
    'The top bits of the last byte belong to no coefficient. If they were ignored, several ciphertexts would give one secret.',
  ),
  'check.ternary': step(
    'Check the blinding polynomial',
    ({ x }) => tex`${x} \text{ is ternary?}`,
    'An honest sender chose every coefficient from −1, 0 and 1. Almost any change to the ciphertext turns them into noise.',
  ),
  'check.fixed-type': step(
    'Check the type',
    ({ x, trace }) => tex`${x} \text{ has ${trace.weight / 2} each of } \pm 1?`,
    'An honest message has exactly this many coefficients 1, and as many −1.',
  ),
  'check.weight': step(
    'Check the weight',
    ({ x, trace }) => tex`${x} \text{ has weight ${trace.weight}?}`,
    'An honest message has exactly this many non-zero coefficients.',
  ),
  'check.re-encryption': step(
    'Compare the encryptions',
    comparison,
    ({ symbol }) =>
      `The receiver has encrypted ${math(symbol('r'))} again. An honest ciphertext matches the result in every byte.`,
  ),
  'check.confirmation': step(
    'Compare the confirmations',
    comparison,
    ({ symbol }) =>
      `The hash made from the receiver’s ${math(symbol('r'))} must match the one in the ciphertext.`,
  ),
};
