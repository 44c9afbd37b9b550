import { findSet } from '../../shared/scheme/sets.ts';
import { given, polynomial, type Working } from '../../shared/working/working.ts';
import { SET } from './address.ts';
import type { Attempts } from './attempts.ts';

const tex = String.raw;

/** `tamper` is the bit that is flipped, if it is one. */
export function checkWorking({ key, untouched, flipped }: Attempts, tamper: number): Working {
  const { n, q } = findSet(SET);
  const { received, decrypted, replaced, again, accepted } = flipped[tamper] ?? untouched;
  const message = untouched.decrypted.values;
  const weight = message.filter(Boolean).length;
  const [half, bases] = [q >> 1, `[${(q + 2) / 3}] * ${n}`];
  const encrypt = (r: string): string => `[z - centre(z, 3) for z in centred(Rq(h) * Rq(${r}))]`;
  const encode = (c: string): string => `encode([(z + ${half}) // 3 for z in ${c}], ${bases})`;
  const change = flipped[tamper] ? `bit ${tamper} flipped` : 'no bit flipped';
  return {
    title: `Decrypting and encrypting again, with ${change}`,
    about: `This is Streamlined NTRU Prime at a toy size. The key and the message were drawn at random. Round takes each coefficient to the nearest multiple of 3.`,
    rings: { Rq: { ring: 'prime', n, q }, R3: { ring: 'prime', n, q: 3 } },
    givens: [
      given('f', polynomial(key.f), 'Alice’s secret denominator.'),
      given('g', polynomial(key.g), 'Her secret numerator.'),
      given('message', polynomial(message), 'Bob’s message.', tex`r_{\mathrm{Bob}}`),
    ],
    steps: [
      {
        name: 'h',
        remark: 'Alice’s public key.',
        formula: tex`g/(3f) \text{ in } R_q`,
        code: 'centred(Rq(g) * inverse(3 * Rq(f)))',
        value: polynomial(key.h),
      },
      {
        name: 'sent',
        remark: 'Bob encrypts.',
        formula: tex`\mathrm{Round}(h\,r_{\mathrm{Bob}})`,
        code: encrypt('message'),
        value: polynomial(untouched.received.values),
      },
      {
        name: 'wire',
        remark: `Its bytes arrive with ${change}.`,
        formula: tex`\mathrm{Encode}(\mathit{sent})${flipped[tamper] ? tex` \oplus 2^{${tamper}}` : ''}`,
        code: flipped[tamper] ? `flip_bit(${encode('sent')}, ${tamper})` : encode('sent'),
      },
      {
        name: 'c',
        remark: 'Alice reads them back.',
        formula: tex`\mathrm{Decode}(\mathit{wire})`,
        code: `[3 * z - ${half} for z in decode(wire, ${bases})]`,
        value: polynomial(received.values),
      },
      {
        name: 'r',
        remark: 'She decrypts.',
        formula: tex`(3\,f\,c \text{ in } R_q)/g \text{ in } R_3`,
        code: 'centred(R3(centred(3 * Rq(f) * Rq(c))) * inverse(R3(g)))',
        value: polynomial(decrypted.values),
      },
      {
        name: 'weight_ok',
        symbol: tex`\mathit{sound}`,
        remark: `An honest message has ${weight} non-zero coefficients. Any other gives way to a stand-in.`,
        code: `sum(z != 0 for z in r) == ${weight}`,
        value: !replaced,
      },
      {
        name: 'again',
        symbol: "c'",
        remark: 'She encrypts again.',
        formula: tex`\mathrm{Round}(h\,${replaced ? tex`(1 + x + \dots + x^{${weight - 1}})` : 'r'})`,
        code: encrypt(`r if weight_ok else [1] * ${weight}`),
        value: polynomial(again.values),
      },
      {
        name: 'accepted',
        remark:
          'The bytes must match. So must a hash of the message, for which the message itself stands here.',
        formula: tex`[\mathrm{Encode}(c') = \mathit{wire} \text{ and } r = r_{\mathrm{Bob}}]`,
        code: `${encode('again')} == wire and r == message`,
        value: accepted,
      },
    ],
  };
}
