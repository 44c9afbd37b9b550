// The steps that change a polynomial coefficient by coefficient, or choose between two values.
import { apply } from './definitions.ts';
import { assign, math, slice, within, type Facts, type Writers } from './writer.ts';

const tex = String.raw;

const lift = ({ x }: Facts): string => apply('Lift', x);

const otherwise = (valid: string, invalid: string): string =>
  tex`${valid} \text{ if valid, else } ${invalid}`;

/** Reducing modulo 3 should leave `factor` times the message. */
function remainder({ out, symbol, spoiled }: Facts, names: [string, string], ring: string): string {
  const [factor, message] = names.map(symbol);
  return spoiled
    ? 'The change to the ciphertext has not vanished with it, and spoils what remains.'
    : tex`The message times a secret remains: $${out} = ${message} \cdot ${factor} ${within(ring)}$.`;
}

export const maps: Writers<'map'> = {
  'map.triple': assign(
    'Multiply by 3',
    ({ x }) => tex`3 \cdot ${x}`,
    'This factor of 3 is what makes decryption possible: at the end, reducing modulo 3 wipes out every term that carries it.',
  ),
  'map.triple-x-minus-1': assign(
    'Multiply by 3(x − 1)',
    ({ x }) => tex`3 \cdot (x - 1) \cdot ${x}`,
    'The factor 3 lets decryption remove this term modulo 3. The factor $x - 1$ makes the coefficients sum to zero, so that the sum of a ciphertext’s coefficients says nothing about $r$.',
  ),
  'map.mod-phi': assign(
    'Reduce modulo Φ',
    ({ x }) => `${x} ${within('Sq')}`,
    tex`Polynomials that differ by a multiple of $\Phi$ are the same in this ring. This step picks the one whose last coefficient is 0.`,
  ),
  'map.lift-hps': assign(
    'Lift',
    lift,
    'Lift turns a polynomial modulo 3 into one modulo $q$ whose coefficients should sum to zero. The sampler of NTRU-HPS sees to that, so Lift has nothing to change.',
  ),
  'map.lift-hrss': assign(
    'Lift',
    lift,
    ({ out, x }) =>
      `Lift turns a polynomial modulo 3 into one modulo $q$ whose coefficients sum to zero. It still stands for the same thing: $${out} = ${x} ${within('S3')}$.`,
  ),
  'map.add': assign(
    'Add the message',
    ({ x, y }) => `${x} + ${y} ${within('Rq')}`,
    'The small message disappears into the large product, like a whisper into static.',
  ),
  'map.subtract': assign(
    'Subtract',
    ({ x, y }) => `${x} - ${y} ${within('Rq')}`,
    'What decryption gave is not yet to be trusted. Taking it off the ciphertext should leave $h$ times a ternary polynomial.',
  ),
  'map.mod-3': assign(
    'Reduce modulo 3',
    ({ x }) => tex`${x} \bmod 3`,
    (facts) =>
      `$G$ is a multiple of 3, so the term $Gr$ vanishes. ${remainder(facts, ['f', 'm'], 'S3')}`,
  ),
  'map.triple-mod-3': assign(
    'Triple, and reduce modulo 3',
    ({ x, trace }) => tex`(3 \cdot ${x} \bmod ${trace.set.q}) \bmod 3`,
    (facts) =>
      `After tripling, what rounding added carries a factor of 3, and vanishes. ${remainder(facts, ['g', 'r'], 'R3')}`,
  ),
  'map.round': assign(
    'Round',
    ({ x }) => apply('Round', x),
    ({ x }) =>
      `No coefficient changes by more than 1, but that is enough: dividing no longer undoes the product ${math(x)}, because it blows the small changes up into noise.`,
  ),
  'map.top': assign(
    'Mask the bits',
    ({ x, y, entry, trace }) =>
      apply(
        'Top',
        tex`${slice(x, 0, entry.value.length)} + ${trace.set.q >> 1} \cdot ${apply('Bits', y)}`,
      ),
    ({ y, entry }) =>
      `Each of the ${entry.value.length} bits of ${math(y)} adds either nothing or $(q-1)/2$ to one coefficient. Top keeps only four bits of each sum.`,
  ),
  'map.right': assign(
    'Unmask the bits',
    ({ x, y, entry }) =>
      apply('Read', `${apply('Right', x)} - ${slice(y, 0, 8 * entry.value.length)}`),
    ({ spoiled }) =>
      `Right scales each four-bit number back up. Subtracting the receiver’s estimate should leave something near 0 for a 0 bit, and near $q/2$ for a 1 bit. ${spoiled ? 'After the change to the ciphertext, **this is not the message**.' : 'These bits are the message.'}`,
  ),

  'map.replace-bad-weight': assign(
    'Keep going, whatever the check said',
    ({ x, trace }) => otherwise(x, tex`1 + x + \dots + x^{${trace.weight - 1}}`),
    ({ valid }) =>
      `A polynomial of the wrong weight is replaced by a fixed one, which will fail the later checks. ${valid ? 'This one is kept.' : '**This one is replaced.**'} Either way the same instructions run.`,
  ),
  'map.select': assign(
    'Choose, without a branch',
    ({ x, y, entry: { value, operands } }) =>
      otherwise(x, operands[1]!.value.length > value.length ? slice(y, 0, value.length) : y),
    ({ x, y, valid }) =>
      `${valid ? `Every check passed, so ${math(x)} is chosen.` : `**A check failed**, so ${math(y)} is chosen.`} The choice is made with a bit mask and no error is reported, so an attacker cannot tell which it was. This is *implicit rejection*.`,
  ),
  'map.zero-if-invalid': assign(
    'Accept or refuse',
    ({ x }) => otherwise(x, tex`\text{zeros}`),
    ({ valid }) =>
      `${valid ? 'Every check passed, so the secret stands.' : '**A check failed**, so the secret is erased.'} This 2017 scheme reports a bad ciphertext as an error; its successors do not.`,
  ),
};
