import type { InvertAlgorithm, Ring } from 'ntru-playground/teach';

const tex = String.raw;

export type Method = InvertAlgorithm | 'batch';

export const lede = tex`A key needs the inverse of a secret $a$. Watch the working polynomials $f$ and $g$ shrink while $v$ grows into $1/a$, always in the same number of steps.`;

export const methodNames: Record<Method, string> = {
  divstep: 'Divstep',
  euclid: 'Euclid beside divstep',
  'jump-divstep': 'Jumping divsteps',
  'bitsliced-divstep': 'Bit-sliced, modulo 3',
  'itoh-tsujii': 'Itoh-Tsujii, modulo 2',
  batch: 'Batch inversion',
};

export const about: Record<Method, string> = {
  divstep: tex`Bernstein and Yang’s division step is Euclid’s algorithm with its irregularity removed. Both polynomials are written backwards, so that the coefficient to cancel is always the constant term, and a counter $\delta$ stands in for the difference of their degrees. With $f_0$ and $g_0$ for the constant terms, one step is:

- If $\delta > 0$ and $g_0 \ne 0$, swap $f$ and $g$, and negate $\delta$.
- Replace $g$ by $(f_0\,g - g_0\,f)/x$, and add 1 to $\delta$.

The same swaps and eliminations are applied to $v$ and $r$, which record how much of $a$ is in $f$ and $g$; where $g$ is divided by $x$, $v$ is multiplied by it. If the ring’s modulus has degree $d$, then $2d - 1$ steps always suffice, so real code always takes that many, and swaps with a mask in place of a branch.

Divstep needs a prime modulus. For a prime power such as $q = 2^k$, Newton’s iteration lifts the inverse from there, and doubles the number of correct digits each time.`,
  euclid: tex`The extended Euclidean algorithm cancels the leading term of the longer polynomial again and again, and stops when a constant is left. Whenever a cancellation happens to clear a second coefficient, it saves a step. So its running time depends on $a$, and whoever can time it learns something about a secret.

Divstep does the same cancellations, but spends a step on a coefficient that is already zero too. **Change the polynomial or the seed:** Euclid’s count moves and divstep’s does not. That is what *constant time* means. The difference is plainest for a small modulus, where zeros are common.`,
  'jump-divstep': tex`A divstep decides what to do from $\delta$ and the two constant terms, then moves $g$ down one place. So a coefficient of $x^k$ cannot reach the bottom, and affect a decision, for $k$ steps: **the next $k$ steps depend only on the low $k$ coefficients.** Their whole effect is a $2 \times 2$ matrix $M$ of polynomials, with

$$x^k \begin{pmatrix} f' \\ g' \end{pmatrix} = M \begin{pmatrix} f \\ g \end{pmatrix}.$$

Jump half the way on half the coefficients, apply that matrix, jump the other half, and multiply the two matrices. Nearly all the work is then in [products](#/multiply), which have fast algorithms. Li’s thesis (2021) does this on the Cortex-M4.`,
  'bitsliced-divstep': tex`A coefficient modulo 3 is two bits: $z$, set if it is non-zero, and $s$, set if it is negative. Keep all the $z$ bits in one row of words and all the $s$ bits in another, and a few logical operations add or multiply a whole word of coefficients at once. With $\land$ for *and*, $\lor$ for *or*, $\oplus$ for *exclusive or* and $\lnot$ for *not*:

- A product has $z = z_1 \land z_2$ and $s = z \land (s_1 \oplus s_2)$.
- A sum has $z = (z_1 \oplus z_2) \lor (z_1 \land \lnot(s_1 \oplus s_2))$ and $s = z \land ((s_1 \lor s_2) \oplus (z_1 \land z_2))$.

Dividing by $x$ is a shift. The polynomials $v$ and $r$ get the same treatment, and are not drawn.`,
  'itoh-tsujii': tex`Let $m$ be the smallest positive exponent with $2^m = 1$ modulo $n$. Modulo 2, every invertible $a$ has $a^{2^m - 1} = 1$, so its inverse is the power $a^{2^m - 2}$, with no division at all.

Two things make that huge power cheap. Squaring modulo 2 has no cross terms, so it only moves $x^i$ to $x^{2i \bmod n}$, and any number of squarings is one **permutation**. And with $b_k = a^{2^k - 1}$, the rule $b_{j+k} = b_j^{2^k} b_k$ adds subscripts at the price of one product, so an **addition chain** from 1 to $m - 1$ gets there. For $n = 509$ it takes 12 products, as in Danba’s thesis.`,
  batch: tex`An inversion costs as much as many products. Montgomery’s trick inverts the product of several polynomials, then peels their inverses off one by one: $k$ inverses for one inversion and $3(k - 1)$ products. That is how a batch of keys is made faster than the same keys singly.

Here $a_1$ is your polynomial and the others come from the seed. One polynomial with no inverse spoils the whole batch.`,
};

export const tallyCaption = (samples: number): string =>
  `The steps that each algorithm took on ${samples} random ternary polynomials in this ring.`;

export function kernelNote({ q }: Ring): string {
  const tuned =
    q % 2 === 0
      ? 'The WebAssembly SIMD kernel bit-slices them, the AVX2 kernel uses Itoh-Tsujii, and all then lift.'
      : `The vector kernels take ${q === 3 ? 'bit-sliced' : 'jumping'} divsteps.`;
  return `The KEM’s portable kernel takes plain divsteps, with masks in place of branches. ${tuned}`;
}

export const historyNote = (prime: number): string =>
  `Each row is a step, with the constant term at the left: ${prime === 2 ? 'orange is 1' : 'orange is positive, blue negative'}. Drag the line to move through them.`;

export const noInverseNote = 'This polynomial has no inverse. The last step shows why.';
