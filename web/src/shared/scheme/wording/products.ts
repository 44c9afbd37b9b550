// Products and inverses.
import { centred } from '../../drawing/scale.ts';
import { formatCount } from '../../text/format.ts';
import { assign, math, within, type Facts, type Writer, type Writers } from './writer.ts';

const tex = String.raw;

/** A lone symbol needs no brackets. It ends as `\secret{g}` does. */
const reciprocal = (symbol: string): string =>
  /\{.\}$/.test(symbol) ? `1/${symbol}` : `1/(${symbol})`;

const invertsModuloPhi = ({ out, symbol }: Facts, name: string): string =>
  tex`It is an inverse only modulo $\Phi$: $${out} \cdot ${symbol(name)} = 1 ${within('Sq')}$.`;

/** Said in place of the reason why decryption works. */
function tampered({ entry, trace: { set } }: Facts): string {
  const largest = Math.max(...Array.from(entry.value, (value) => Math.abs(centred(value, set.q))));
  return `**The ciphertext was changed**, and that change, times the secret, is part of this product. Nothing now keeps the product small. Its largest coefficient has size ${formatCount(largest)}, and $q/2$ is ${formatCount(set.q / 2)}.`;
}

const divided = ({ spoiled, y }: Facts): string =>
  spoiled
    ? `Multiplying by ${math(y)} divides by a secret, modulo 3. But after the change to the ciphertext **this is not the message**.`
    : `Multiplying by ${math(y)} divides by a secret, modulo 3, and leaves the message.`;

const WHY_PRODUCT: Record<string, (facts: Facts) => string> = {
  Gf: () =>
    'Key generation needs the inverses of both factors. Inverting their product gives the two for the price of one.',
  f_q: (facts) =>
    `As $v$ stands for $1/(Gf)$, multiplying by $G$ leaves $1/f$. ${invertsModuloPhi(facts, 'f')}`,
  G_q: (facts) =>
    `As $v$ stands for $1/(Gf)$, multiplying by $f$ leaves $1/G$. ${invertsModuloPhi(facts, 'G')}`,
  h: () =>
    'This is the public key: a quotient of two small polynomials, which looks like noise. Finding them again from it is the hard problem on which the scheme rests.',
  fG_q: (facts) =>
    `This is $f/G$, the inverse of the public key, with which decapsulation finds $r$. ${invertsModuloPhi(facts, 'h')}`,
  hr: ({ y }) =>
    `The public key looks random, so its product with the small ${math(y)} looks random too.`,
  a(facts) {
    if (facts.disturbed) return tampered(facts);
    const [h, f, G, r, lift] = ['h', 'f', 'G', 'r', 'lift'].map(facts.symbol);
    return tex`Because $${h} \cdot ${f} = ${G} ${within('Rq')}$, this is $${facts.out} = ${G} \cdot ${r} + ${f} \cdot ${lift} ${within('Rq')}$. All four are small, so no coefficient reaches $q/2$ and reducing modulo $q$ has lost nothing.`;
  },
  cf(facts) {
    if (facts.disturbed) return tampered(facts);
    const [f, g, r, c, hr] = ['f', 'g', 'r', 'c', 'hr'].map(facts.symbol);
    return tex`Here $3 \cdot ${facts.out} = ${g} \cdot ${r} + 3 \cdot ${f} \cdot (${c} - ${hr}) ${within('Rq')}$, where the bracket is what rounding added. That sum is small, so no coefficient reaches $q/2$ and reducing it modulo $q$ loses nothing.`;
  },
  m: divided,
  r: divided,
  r_q: ({ out, symbol, disturbed }) =>
    disturbed
      ? 'Dividing by $h$ would leave the blinding polynomial, if the ciphertext were still as the sender made it.'
      : tex`Dividing by $h$ leaves the blinding polynomial, but only modulo $\Phi$: $${out} = ${symbol('r')} ${within('Sq')}$.`,
  aG: () =>
    'This is like $g^a$ in Diffie–Hellman, except that so far anyone could divide by $G$ to get $a$ back.',
  bG: () => 'The sender does with $b$ what the receiver did with $a$.',
  bA: () =>
    'As $A$ is close to $aG$, this is close to $abG$, which only the two parties can estimate.',
  aB: ({ disturbed }) =>
    disturbed
      ? '**The ciphertext was changed**, and that change, times the secret, is part of this product. Nothing now keeps it near the sender’s $bA$.'
      : 'As $B$ is close to $bG$, this is close to $abG$, and so to the sender’s $bA$.',
};

const product = assign(
  'Multiply',
  ({ x, y, entry }) => tex`${x} \cdot ${y} ${within(entry.variant)}`,
  (facts) => WHY_PRODUCT[facts.entry.name]!(facts),
);

function inversion(why: string): Writer {
  return ({ out, x, entry: { variant, value } }) =>
    value.length > 0
      ? {
          title: 'Invert',
          line: `${out} = ${reciprocal(x)} ${within(variant)}`,
          explanation: `${math(out)} is the polynomial whose product with ${math(x)} is 1 in this ring. ${why}`,
        }
      : {
          title: 'No inverse: try again',
          line: tex`${x} \text{ has no inverse} ${within(variant)}`,
          explanation: `Modulo 3 this ${math(x)} shares a factor with $x^p - x - 1$, so nothing times it is 1. It is thrown away and another is drawn. The delay tells an observer nothing about the one that is kept.`,
        };
}

export const products: Writers<'product' | 'inverse'> = {
  'product.Rq': product,
  'product.R3': product,
  'product.S3': product,
  'inverse.S3': inversion(
    'It goes into the secret key, to undo a multiplication by $f$ at the end of decryption. Here every non-zero polynomial has an inverse.',
  ),
  'inverse.Sq': inversion(
    'There is none in $R_q$, because the coefficients of $G$ sum to zero. As $q$ is a power of two, the inverse is found modulo 2 and then lifted by Newton’s method.',
  ),
  'inverse.R3': inversion(
    'It goes into the secret key, to undo a multiplication by $g$ at the end of decryption. This ring is not a field, so an unlucky $g$ has no inverse; this one has.',
  ),
  'inverse.Rq': inversion(
    'This ring is a field, so the inverse always exists. A small polynomial has an inverse that is not small at all.',
  ),
};
