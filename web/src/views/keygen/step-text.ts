// One title, one line of the listing and one explanation for each kind of entry in a scheme trace.
import { formatCount } from '../../shared/format.ts';

const tex = String.raw;

/** What the wording may depend on. All of it comes from the trace. */
export interface Facts {
  /** The result and the operands, as TeX. */
  out: string;
  x: string;
  y: string;
  all: string[];
  name: string;
  /** The ring, as TeX. */
  ring: string;
  n: number;
  q: number;
  length: number;
  /** The number of non-zero entries in the result. */
  weight: number;
  /** Whether every check before this step passed. */
  valid: boolean;
}

export interface Wording {
  title: string;
  line: string;
  explanation: string;
}

type Writer = (facts: Facts) => Wording;

/** A step that reads "result = Function(operands)". */
function call(title: string, name: string, explain: (facts: Facts) => string): Writer {
  return (facts) => ({
    title,
    line: tex`${facts.out} = \mathrm{${name}}(${facts.all.join(', ')})`,
    explanation: explain(facts),
  });
}

function step(
  title: string,
  line: (facts: Facts) => string,
  explain: (facts: Facts) => string,
): Writer {
  return (facts) => ({ title, line: line(facts), explanation: explain(facts) });
}

const reciprocal = (symbol: string): string =>
  /\{.\}$/.test(symbol) ? `1/${symbol}` : `1/(${symbol})`;
const math = (formula: string): string => `$${formula}$`;
const bytes = (count: number): string => `${formatCount(count)} ${count === 1 ? 'byte' : 'bytes'}`;
const joined = ({ out, all }: Facts): string => `${out} = ${all.join(tex` \,\|\, `)}`;

const WHY_RANDOM: Record<string, string> = {
  coins: 'The sampler turns them into coefficients next.',
  s: 'They are the rejection key, kept secret and used only when a ciphertext turns out to be invalid.',
  rho: 'They are the rejection key, kept secret and used only when a ciphertext turns out to be invalid.',
  K: 'They are a public seed, from which anyone can make the same generator polynomial.',
  r: 'Their bits are the message that the ciphertext will carry.',
};

const WHY_PRODUCT: Record<string, string> = {
  Gf: 'Key generation needs the inverses of both factors. Inverting their product gives the two for the price of one.',
  f_q: 'Since $v = 1/(Gf)$, multiplying by $G$ leaves $1/f$.',
  G_q: 'Since $v = 1/(Gf)$, multiplying by $f$ leaves $1/G$.',
  h: 'This is the public key: a quotient of two small polynomials, which looks like noise. Finding them again from it is the hard problem on which the scheme rests.',
  fG_q: 'This is $f/G$, the inverse of the public key. Decapsulation uses it to find $r$.',
  hr: 'The public key looks random, so its product with a small secret looks random too.',
  a: tex`Because $hf = G$, this equals $Gr + f\tilde m$. All four are small, so no coefficient reaches $q/2$ and reducing modulo $q$ has lost nothing.`,
  m: 'Dividing by $f$ modulo 3 leaves the message.',
  r_q: 'Dividing by $h$ leaves the blinding polynomial, if the ciphertext was made honestly.',
  cf: 'Three times this is $gr + 3fd$, where $d$ is what rounding added. That sum is small, so reducing it modulo $q$ loses nothing.',
  r: 'Dividing by $g$ modulo 3 leaves the message.',
  aG: 'This is like $g^a$ in Diffie–Hellman, except that so far anyone could divide by $G$ to get $a$ back.',
  bG: 'The sender does with $b$ what the receiver did with $a$.',
  bA: 'As $A$ is close to $aG$, this is close to $abG$, which only the two parties can estimate.',
  aB: 'As $B$ is close to $bG$, this is close to $abG$, and so to the sender’s $bA$.',
};

const WHY_INVERSE: Record<string, string> = {
  S3: 'It goes into the secret key, to undo a multiplication by $f$ at the end of decryption. Here every non-zero polynomial has an inverse.',
  Sq: 'As $q$ is a power of two, the inverse is found modulo 2 and then lifted by Newton’s method.',
  R3: 'It goes into the secret key, to undo a multiplication by $g$ at the end of decryption. This ring is not a field, so an unlucky $g$ has no inverse; this one has.',
  Rq: 'This ring is a field, so the inverse always exists. A small polynomial has an inverse that is not small at all.',
};

const SORTED =
  'It gives each a random key and sorts by the keys: a shuffle whose running time reveals nothing.';
const PRIME_HASH = '$H_j$ is the first half of SHA-512 of the byte $j$ and the input.';
const RADIX =
  'Neighbours are merged in pairs, again and again, and whole bytes are split off as they fill, so that almost no bit is wasted.';

const WRITERS: Record<string, Writer> = {
  random: step(
    'Draw random bytes',
    ({ out, length }) => tex`${out} \gets \text{${bytes(length)}}`,
    ({ length, name }) => `The random source gives ${bytes(length)}. ${WHY_RANDOM[name]}`,
  ),
  'input.public-key': step(
    'Receive the public key',
    ({ out }) => tex`\text{given } ${out}`,
    () => 'The sender needs only these bytes, which anyone may see.',
  ),
  'input.secret-key': step(
    'Take out the secret key',
    ({ out }) => tex`\text{given } ${out}`,
    () => 'The receiver has kept these bytes since key generation.',
  ),
  'input.ciphertext': step(
    'Receive the ciphertext',
    ({ out }) => tex`\text{given } ${out}`,
    () =>
      'These bytes came over the wire, so they may have been changed. They are not trusted until the checks at the end.',
  ),

  'sample.iid': call(
    'Sample a ternary polynomial',
    'Ternary',
    ({ out }) =>
      `Each coefficient of ${math(out)} is one random byte modulo 3, read as −1, 0 or 1. The last is always 0.`,
  ),
  'sample.iid-plus': call(
    'Sample a ternary polynomial',
    'TernaryPlus',
    ({ out }) =>
      `Each coefficient of ${math(out)} is one random byte modulo 3. If neighbours tend to have opposite signs, every second one is negated, which keeps ${math(`(x-1)${out}`)} small.`,
  ),
  'sample.small': call(
    'Sample a small polynomial',
    'Small',
    ({ out }) =>
      `Each coefficient of ${math(out)} is −1, 0 or 1, according to the third of its range in which a random 30-bit number falls.`,
  ),
  'sample.fixed-type': call(
    'Shuffle a fixed set of coefficients',
    'FixedType',
    ({ out, weight }) =>
      `${math(out)} must have exactly ${weight / 2} coefficients 1 and ${weight / 2} coefficients −1. The sampler writes those down, followed by zeros. ${SORTED}`,
  ),
  'sample.short': call(
    'Sample a short polynomial',
    'Short',
    ({ out, weight }) =>
      `${math(out)} must have exactly ${weight} non-zero coefficients, its *weight* $w$. The sampler writes down that many random signs, followed by zeros. ${SORTED}`,
  ),
  'sample.uniform': call(
    'Make the generator',
    'Uniform',
    ({ q }) =>
      `Each coefficient is four bytes of the stream modulo ${q}, centred on zero. The result is public, and not small.`,
  ),

  product: step(
    'Multiply',
    ({ out, x, y, ring }) => tex`${out} = ${x} \cdot ${y} \ \text{ in } ${ring}`,
    ({ name }) => WHY_PRODUCT[name] ?? '',
  ),
  ...Object.fromEntries(
    Object.entries(WHY_INVERSE).map(([variant, why]): [string, Writer] => [
      `inverse.${variant}`,
      ({ out, x, ring, length }) =>
        length > 0
          ? {
              title: 'Invert',
              line: tex`${out} = ${reciprocal(x)} \ \text{ in } ${ring}`,
              explanation: `${math(out)} is the polynomial whose product with ${math(x)} is 1. ${why}`,
            }
          : {
              title: 'No inverse: try again',
              line: tex`${x} \text{ has no inverse in } ${ring}`,
              explanation: `Modulo 3 this ${math(x)} shares a factor with $x^p - x - 1$, so nothing times it is 1. It is thrown away and another is drawn. The delay tells an observer nothing about the one that is kept.`,
            },
    ]),
  ),

  'map.triple': step(
    'Multiply by 3',
    ({ out, x }) => tex`${out} = 3 \cdot ${x}`,
    () =>
      'This factor of 3 is what makes decryption possible: at the end, reducing modulo 3 wipes out every term that carries it.',
  ),
  'map.triple-x-minus-1': step(
    'Multiply by 3(x − 1)',
    ({ out, x }) => tex`${out} = 3(x-1) \cdot ${x}`,
    () =>
      'The factor 3 lets decryption remove this term modulo 3. The factor $x - 1$ makes the coefficients sum to zero, so that the sum of a ciphertext’s coefficients says nothing about $r$.',
  ),
  'map.mod-phi': step(
    'Reduce modulo Φ',
    ({ out, x }) => tex`${out} = ${x} \bmod \Phi`,
    () =>
      tex`Subtracting the last coefficient from every coefficient subtracts a multiple of $\Phi = 1 + x + \dots + x^{n-1}$, and leaves the last one 0.`,
  ),
  'map.lift-hps': call(
    'Lift the message',
    'Lift',
    () =>
      'Lift turns a polynomial modulo 3 into one modulo $q$. In NTRU-HPS the coefficients of $m$ already sum to zero, so it stays as it is.',
  ),
  'map.lift-hrss': call(
    'Lift the message',
    'Lift',
    () =>
      tex`Lift divides $m$ by $x - 1$ modulo 3 and $\Phi$, then multiplies by $x - 1$ over the integers. The result still stands for $m$, but its coefficients sum to zero.`,
  ),
  'map.add': step(
    'Add the message',
    ({ out, x, y }) => `${out} = ${x} + ${y}`,
    () => 'The small message disappears into the large product, like a whisper into static.',
  ),
  'map.subtract': step(
    'Subtract the message',
    ({ out, x, y }) => `${out} = ${x} - ${y}`,
    () =>
      'The message is known, but not yet to be trusted. Taking it off the ciphertext should leave $h$ times a ternary polynomial.',
  ),
  'map.mod-3': step(
    'Reduce modulo 3',
    ({ out, x }) => tex`${out} = ${x} \bmod (3, \Phi)`,
    () => '$G$ is a multiple of 3, so the term $Gr$ vanishes, and the message times $f$ remains.',
  ),
  'map.triple-mod-3': step(
    'Triple, and reduce modulo 3',
    ({ out, x }) => tex`${out} = (3 \cdot ${x} \bmod q) \bmod 3`,
    () =>
      'Tripling modulo $q$ gives the small polynomial $gr + 3fd$, where $d$ is what rounding added. Modulo 3 the second term vanishes.',
  ),
  'map.round': call(
    'Round',
    'Round',
    ({ x }) =>
      `Each coefficient moves to the nearest multiple of 3. The change is at most 1, but it is enough: dividing no longer undoes the product ${math(x)}, because it blows the small changes up into noise.`,
  ),
  'map.replace-bad-weight': step(
    'Keep going, whatever the check said',
    ({ out, x }) => tex`${out} = ${x} \text{ or a stand-in}`,
    ({ valid }) =>
      `A polynomial of the wrong weight is replaced by a fixed one, which will fail the later checks. ${valid ? 'This one is kept.' : '**This one is replaced.**'} Either way the same instructions run.`,
  ),
  'map.top': step(
    'Hide the message',
    ({ out, x, y }) => tex`${out} = \mathrm{Top}(${x} + ${y} \cdot q/2)`,
    ({ length }) =>
      `Each of the message’s ${length} bits adds either nothing or half of $q$ to one coefficient. Top keeps only four bits of each sum, a number from 0 to 15.`,
  ),
  'map.right': step(
    'Read the message',
    ({ out, x, y }) => tex`${out} = \mathrm{Bits}(\mathrm{Right}(${x}) - ${y})`,
    () =>
      'Right scales each four-bit number back up. Subtracting the receiver’s estimate leaves something near 0 for a 0 bit, and near $q/2$ for a 1 bit.',
  ),
  'map.select': step(
    'Choose, without a branch',
    ({ out, x, y }) => tex`${out} = ${x} \text{ if valid, else } ${y}`,
    ({ x, y, valid }) =>
      `${valid ? `Every check passed, so ${math(x)} is chosen.` : `**A check failed**, so ${math(y)} is chosen.`} The choice is made with a bit mask and no error is reported, so an attacker cannot tell which it was. This is *implicit rejection*.`,
  ),
  'map.zero-if-invalid': step(
    'Accept or refuse',
    ({ out }) => tex`${out} \text{ if valid, else an error}`,
    ({ valid }) =>
      `${valid ? 'Every check passed, so the secret stands.' : '**A check failed**, so the secret is erased.'} This 2017 scheme reports a bad ciphertext openly; its successors do not.`,
  ),

  'encode.bits': call(
    'Pack the bits',
    'Pack',
    ({ q }) =>
      `Each coefficient takes ${Math.log2(q)} bits. The last is left out: the coefficients sum to zero, so the reader can work it out.`,
  ),
  'encode.trits': call(
    'Pack the ternary digits',
    'Pack',
    () => 'Five ternary digits fit in one byte, because $3^5 = 243$.',
  ),
  'encode.small': call(
    'Pack the coefficients',
    'Pack',
    () => 'Each coefficient takes two bits, four to a byte.',
  ),
  'encode.radix': call(
    'Encode',
    'Encode',
    ({ q }) =>
      `A coefficient has ${formatCount(q)} possible values, which is no whole number of bits. ${RADIX}`,
  ),
  'encode.radix-rounded': call(
    'Encode',
    'Encode',
    () => `Every coefficient is a multiple of 3, so it is divided by 3 first. ${RADIX}`,
  ),
  'encode.groups': call(
    'Encode',
    'Encode',
    () => 'Five coefficients at a time are read as digits in base 6144, and fill eight bytes.',
  ),
  'encode.groups-rounded': call(
    'Encode',
    'Encode',
    () =>
      'Each coefficient is divided by 3. Three at a time are read as digits in base 1536, and fill four bytes.',
  ),
  'encode.join': step(
    'Join the parts',
    joined,
    () => tex`The sign $\|$ means that one byte string follows the other.`,
  ),
  'encode.join-nibbles': step(
    'Join the parts',
    joined,
    () =>
      tex`The four-bit numbers are packed two to a byte, and follow the encoded polynomial; $\|$ means “followed by”.`,
  ),
  'encode.secret-key': step(
    'Store the secret key',
    joined,
    () =>
      tex`The secret key is everything that decapsulation will need, packed into bytes; $\|$ means “followed by”.`,
  ),

  decode: call(
    'Decode',
    'Decode',
    ({ out, x }) => `${math(out)} is read back out of the bytes of ${math(x)}.`,
  ),
  'decode.bytes': step(
    'Look up a stored part',
    ({ out, x }) => tex`${out} = \text{part of } ${x}`,
    ({ out, x, length }) =>
      `${math(out)} is ${bytes(length)} of ${math(x)}, just as they were stored.`,
  ),
  'decode.bits-sum-zero': call(
    'Decode',
    'Decode',
    ({ out, q }) =>
      `Every ${Math.log2(q)} bits give one coefficient of ${math(out)}. The last was not sent: it is whatever makes the sum zero.`,
  ),

  'hash.sha3': call('Hash', tex`SHA3\text{-}256`, ({ name }) =>
    name === 'reject'
      ? 'The answer to an invalid ciphertext is a hash of the rejection key and that ciphertext. It is always computed, so that the time taken is always the same.'
      : 'The shared secret is a hash of both small polynomials, so none of their structure shows in it.',
  ),
  'hash.aes': call(
    'Expand a seed',
    tex`AES\text{-}CTR`,
    ({ length }) =>
      `AES-256 in counter mode stretches the 32-byte seed to ${bytes(length)}. The same seed always gives the same bytes.`,
  ),
  'hash.public-key': call(
    'Hash the public key',
    'H_4',
    () => `This hash ties each ciphertext to one public key. ${PRIME_HASH}`,
  ),
  'hash.inner': call(
    'Hash',
    'H_3',
    ({ x }) => `From here on, 32 bytes stand for ${math(x)}. ${PRIME_HASH}`,
  ),
  'hash.expansion': call(
    'Derive a seed from the message',
    'H_5',
    () =>
      `All the randomness of encryption comes from the message, so a receiver who finds the message can repeat the encryption and compare. ${PRIME_HASH}`,
  ),
  'hash.confirmation': call(
    'Confirm the message',
    'H_2',
    () =>
      `Only someone who knows the message can compute this part of the ciphertext. ${PRIME_HASH}`,
  ),
  'hash.session': (facts) =>
    call(
      'Derive the shared secret',
      facts.valid ? 'H_1' : 'H_0',
      () =>
        `The shared secret depends on every byte of the ciphertext. ${PRIME_HASH} A rejection uses $j = 0$ in place of 1.`,
    )(facts),
  'hash.first-half': call(
    'Confirm the message',
    tex`SHA512_{left}`,
    () =>
      'The first half of the message’s hash goes into the ciphertext. Only someone who knows the message can compute it.',
  ),
  'hash.second-half': call(
    'Derive the shared secret',
    tex`SHA512_{right}`,
    () => 'The second half of the same hash is the shared secret.',
  ),

  'check.spare-bits': step(
    'Check the spare bits',
    ({ x }) => tex`\text{spare bits of } ${x} \text{ are 0?}`,
    () =>
      'The last byte has bits that no coefficient uses. If they were ignored, several ciphertexts would give one secret.',
  ),
  'check.ternary': step(
    'Check the blinding polynomial',
    ({ x }) => tex`${x} \text{ is ternary?}`,
    () =>
      'An honest sender chose every coefficient from −1, 0 and 1. Almost any change to the ciphertext turns them into noise.',
  ),
  'check.fixed-type': step(
    'Check the message',
    ({ x }) => tex`${x} \text{ has the fixed type?}`,
    () => 'An honest message has exactly the prescribed number of coefficients 1, and as many −1.',
  ),
  'check.weight': step(
    'Check the weight',
    ({ x }) => tex`${x} \text{ has weight } w?`,
    () => 'An honest message has exactly $w$ non-zero coefficients.',
  ),
  'check.re-encryption': step(
    'Compare the encryptions',
    ({ x, y }) => tex`${x} \text{ is as in } ${y}?`,
    () =>
      'The receiver has encrypted the recovered message again. An honest ciphertext matches the result in every byte.',
  ),
  'check.confirmation': step(
    'Compare the confirmations',
    ({ x, y }) => tex`${x} \text{ is as in } ${y}?`,
    () => 'The hash of the recovered message must match the one in the ciphertext.',
  ),
};

export function wording(kind: string, variant: string, facts: Facts): Wording {
  const writer = WRITERS[`${kind}.${variant}`] ?? WRITERS[kind];
  if (!writer) throw new Error(`There is no explanation of the step ${kind}.${variant}.`);
  return writer(facts);
}
