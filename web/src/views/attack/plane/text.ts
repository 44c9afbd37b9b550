import { dot, type GaussStep, type Vector } from '../../../shared/lab/plane.ts';
import { formatSigned } from '../../../shared/text/format.ts';
import type { Break, Flaw, PublicKey } from './integer-ntru.ts';

const tex = String.raw;

export const formatVector = ([x, y]: Vector): string => `(${formatSigned(x)}, ${formatSigned(y)})`;

export const caption = (hasTarget: boolean): string =>
  tex`Drag ${hasTarget ? '$u$, $v$ or the target $t$' : '$u$ or $v$'}, or select one and use the arrow keys. Reduction changes the basis, but never the dots or the area of the shaded cell. The picture zooms in as the vectors shrink.`;

export const basisHint = 'Two vectors, or a matrix with a vector in each row, or h = 100, q = 131.';

export const columnsHint =
  'Each row was read as a vector. If your matrix has its vectors in columns, type it column by column.';

export const dependent =
  'The two vectors lie on one line, so they are not a basis. Move one off it.';

export const tooDense = 'The dots are too close to tell apart.';

/** A move, such as v − 3u. */
export function moveTex({ changed, times }: NonNullable<GaussStep['move']>): string {
  const [longer, shorter] = changed === 0 ? ['u', 'v'] : ['v', 'u'];
  return `${longer} ${times > 0 ? '-' : '+'} ${Math.abs(times) > 1 ? Math.abs(times) : ''}${shorter}`;
}

export function gaussStep(steps: GaussStep[], position: number): string {
  const { move } = steps[position]!;
  const last = position === steps.length - 1;
  const end = last ? ' Neither vector can shorten the other: **the basis is reduced**.' : '';
  if (!move) return end || tex`$u$ and $v$ reach every dot, but one can still shorten the other.`;
  const [longer, shorter] = move.changed === 0 ? ['u', 'v'] : ['v', 'u'];
  const before = steps[position - 1]!.basis;
  const other = before[1 - move.changed]!;
  const ratio = Number(dot(...before)) / Number(dot(other, other));
  return tex`The longer vector, $${longer}$, becomes $${moveTex(move)}$, because $(u \cdot v) / (${shorter} \cdot ${shorter}) \approx ${ratio.toFixed(2)}$, which rounds to $${move.times}$.${end}`;
}

export const plane = tex`
A **lattice** is every point $iu + jv$ with whole numbers $i$ and $j$. The pair $u, v$ is a **basis**, and one lattice has endlessly many. Two questions are easy with a short, square basis and hard with a long, thin one:

- **The shortest vector:** which dot is nearest the origin? That is finding the key.
- **The closest vector:** which dot is nearest a target? That is decrypting. Write $t = au + bv$ and round $a$ and $b$: with a thin basis you land far away, and with a reduced one on the closest dot or next to it.

Gauss’s reduction is Euclid’s algorithm for vectors. Subtract from the longer the multiple of the shorter that leaves it shortest, and repeat. In the plane it always ends with a shortest vector. In hundreds of dimensions, no known method does so quickly.
`;

export const keyTitle = 'NTRU on whole numbers: the key that this lattice gives';

export const keyCaption =
  'This is the “congruential” scheme of Hoffstein, Pipher and Silverman’s textbook.';

export const keyScheme = tex`The secret key is two numbers $f$ and $g$ below $\sqrt{q/2}$, with $g$ above $\sqrt{q/4}$, and the public key is $h = g/f \bmod q$. A message $m$ below $\sqrt{q/4}$ is sent as $e = rh + m \bmod q$, for a random $r$ below $\sqrt{q/2}$.`;

export const ciphertextHint = 'Leave this empty to intercept an example.';

const flaws: Record<Flaw, string> = {
  'f is too large': tex`$f$ is not below $\sqrt{q/2}$`,
  'g is too large': tex`$g$ is not below $\sqrt{q/2}$`,
  'g is too small': tex`$g$ is not above $\sqrt{q/4}$`,
  signs: tex`$f$ and $g$ have opposite signs`,
  'shared factor': tex`$f$ shares a factor with $g$ or $q$`,
};

export function keySteps({ h, q, fAt }: PublicKey, { f, g, e, sent, decryption }: Break): string[] {
  const pair = fAt === 0 ? '(f, g)' : '(g, f)';
  const intercepted = sent
    ? tex`Suppose that someone sends $m = ${sent.m}$ with $r = ${sent.r}$, as $\public{e} = ${e}$.`
    : tex`The ciphertext is $\public{e} = ${e}$.`;
  const found = [
    tex`The basis belongs to the public key $\public{h} = ${h}$, modulo $q = ${q}$. Its dots are all the pairs $${pair}$ with $fh \equiv g \pmod q$.`,
    tex`The shortest vector gives $\secret{f} = ${f}$ and $\secret{g} = ${g}$.`,
  ];
  if (!decryption) return found;
  return [
    ...found,
    tex`${intercepted} Then $fe \bmod q = ${decryption.a}$. For a true key, this number is exactly $rg + fm$, because that sum is below $q$.`,
    tex`Modulo $g$ the term $rg$ vanishes, and the inverse of $f$ is $${decryption.inverse}$. So $m = ${decryption.inverse} \cdot ${decryption.a < 0n ? `(${decryption.a})` : decryption.a} \bmod ${g} = ${decryption.m}$.`,
  ];
}

export function keyVerdict({ flaw, f, g, sent, decryption }: Break): {
  title: string;
  body: string;
} {
  const right = decryption && (sent ? decryption.m === sent.m : decryption.valid);
  if (!flaw) {
    const body = tex`$f = ${f}$ and $g = ${g}$ meet every condition on a secret key, so they decrypt every message.`;
    if (right) return { title: 'The key is broken', body };
    return {
      title: 'The key is broken, but this is not one of its ciphertexts',
      body: tex`${body} No $m$ and $r$ within their limits give this $e$, so the $m$ above means nothing.`,
    };
  }
  const outcome = !decryption
    ? tex`Decryption needs a $g$ above 1 that shares no factor with $f$, so this pair cannot decrypt.`
    : right
      ? 'It decrypts this ciphertext all the same.'
      : sent
        ? 'It gets this message wrong.'
        : tex`Nothing confirms the $m$ above: it does not encrypt to this $e$ within the scheme’s limits.`;
  return {
    title: 'The shortest vector is not a key of this scheme',
    body: tex`Here ${flaws[flaw]}. A key would have been the shortest vector, so this $h$ has none. ${outcome}`,
  };
}

export const keySentence = 'The shortest vector of this lattice is tried as the secret key.';
