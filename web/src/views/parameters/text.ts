import type { Sizes } from '../../shared/lab/sizes.ts';

const tex = String.raw;

export const ledes = {
  failures: tex`Decryption fails when a coefficient lands outside the dashed walls. Move the modulus $q$ and watch the tails.`,
  security: tex`Nobody can run an attack on a real key, so its cost is estimated, and the answer depends on the assumptions.`,
  search: tex`Each dot is a workable choice of parameters. The best lie along the lower edge: the most security for their size.`,
  factors: tex`A root of a ring’s polynomial lets an attacker shrink a ciphertext to one number. Drag $t$ onto a root, and the dots line up. NTRU Prime’s ring has no root.`,
};

const sampling = tex`The simulation draws a new key for each message, and ± is two standard errors.`;

export const failureCaption = {
  cyclic: tex`A coefficient of $3\random{r}\secret{g} + \secret{f}\secret{m}$ in textbook NTRU, calculated exactly for random signs and a uniform message. ${sampling}`,
  prime: tex`A coefficient of $3\secret{f}\secret{m} + \secret{g}\random{r}$ in NTRU Prime, for uniform $g$ and $m$. The calculation takes the terms of a product as independent, which they nearly are. ${sampling}`,
};

export function failureBound({ ring, q, weight, gWeight }: Sizes, bound: number): string {
  const reason =
    ring === 'prime'
      ? tex`By Theorem 2.1 of the NTRU Prime paper, no coefficient exceeds $8 \cdot ${weight} = ${bound}$ in size`
      : tex`No coefficient exceeds $3 \cdot ${Math.min(weight, gWeight)} + ${weight} = ${bound}$ in size`;
  return q > 2 * bound
    ? tex`${reason}, which is less than $q/2$. **Failure is impossible.**`
    : tex`${reason}, so failure would be impossible from $q = ${2 * bound + 1}$ on.`;
}

export const failures = tex`
To decrypt, the owner multiplies the ciphertext by the key $\secret{f}$. What comes out is a sum of products of small polynomials: the keys $\secret{f}$ and $\secret{g}$, the message $\secret{m}$ and the sender’s random $\random{r}$. Each has $N$ coefficients from $-1$, $0$ and $1$, and its **weight** is the number that are not zero.

The owner sees that sum only modulo $q$, and assumes that each coefficient lies between $-q/2$ and $q/2$. One that does not **wraps** round, and the message comes out wrong. Failures are worse than a nuisance: which ciphertexts fail depends on the key, so an attacker can learn from them.

Raising $q$ or lowering the weights makes failures rarer, but both make [the lattice attack](#/attack?part=key) easier. The standard NTRU and NTRU Prime sets pay that price in full, and can never fail.
`;

export const besidePaper = tex`
The published figures are from Appendix P of Bernstein, Chuengsatiansup, Lange and van Vredendaal, *NTRU Prime: reducing attack surface at low cost* (2017), which writes $p$ for $N$ and $2t$ for the weight of $f$. No constant here was fitted to them.

The row that stands out is the recommended set, and it stands out in the paper’s own table too. The rows for $p = 653$ and $p = 823$ have almost the same $q$ and $t$, and a straight line between them passes $p = 761$ at 235 bits. The printed 248 is also the value of the next row, so it may be a slip in copying. That is our inference, not the authors' word.
`;

export const searchCaption = (count: number): string =>
  tex`The ${count} grey sets are all those with $465 < N < 770$ and $q < 20\,000$, found in advance by the same code that your search runs. Their keys are counted as $N \log_2 q$ bits. Choose a dot, or open the table, to see its numbers.`;

export const belowLeast = (least: number): string => `This must not be below the least, ${least}.`;

export const nothingFound =
  'No pair of primes in this range makes the modulus irreducible. Widen it.';

export const search = tex`
This is Algorithm 1 of the NTRU Prime paper, which writes $p$ for $N$. For each prime $N$ and each larger prime $q$, it asks whether $x^N - x - 1$ is **irreducible** modulo $q$: whether it has no factors. About one pair in $N$ passes.

It then gives the key $\secret{f}$ as many nonzero coefficients as it safely can. That number, its **weight**, is

$$2\min\left(\left\lfloor \frac{q - 1}{32} \right\rfloor, \left\lfloor \frac{N}{3} \right\rfloor\right).$$

The first term keeps decryption from failing, and past the second the key gets no harder to guess. The set’s security is the cheaper of the meet-in-the-middle and hybrid attacks. A small $q$ forces a sparse key and a large $q$ eases the lattice, so the best $q$ lies in between.
`;

export const notPrime = (q: number): string =>
  `${q} is not prime. For a power of a prime, such as 2048, enter the prime itself.`;

export const factors = tex`
A ciphertext is $\public{c} = \random{r}\,\public{h} + \secret{m}$, less whatever multiple of the ring’s polynomial brings its degree below $N$. Put a number $t$ in place of $x$. If $t$ is a root of that polynomial, the multiple vanishes, and an equation between $N$ numbers becomes one between single numbers. Every other factor gives such a map too, onto a smaller ring. These maps are part of the **attack surface**: places where an attacker can look for an easier problem.

- $x^N - 1$ always has the root $1$. Textbook NTRU gives $\random{r}$ as many $+1$s as $-1$s, so $\random{r}(1) = 0$ and $\public{c}(1) = \secret{m}(1)$. An eavesdropper can wait for a lopsided message, which is easier to guess. The standard sets choose $N$ so that the rest of it stays in one piece, modulo 2 and modulo 3.
- $x^N + 1$ is chosen to fall into many small pieces, because that makes multiplication very fast. ML-KEM’s have degree 2. No attack is known to exploit them there.
- $x^N - x - 1$ is chosen to have no factors, as a precaution. The ring is then a field, which has no map onto a smaller ring. Modulo 3 it may still factor, which is why key generation sometimes has to try another $g$.
`;

export const sumsCaption = (count: number): string =>
  `Evaluation at 1 in the shipped schemes, over ${count} real ciphertexts of each`;

export const noLeak = {
  ntruhps2048509: tex`Every $m$ has as many $+1$s as $-1$s, and $h(1) = 0$ hides $r(1)$.`,
  ntruhrss701: tex`$m$ is lifted to a multiple of $x - 1$ before it is added, and $h(1) = 0$.`,
  sntrup761: tex`$1$ is not a root, so noise covers $m(1)$. Here $m$ is the rounding error.`,
};

export const failureSlides = [
  'Decryption fails if a coefficient lands beyond the dashed walls at ±q/2.',
  'The calculated chance of a failure, beside what a simulation saw.',
];

export const searchSentence =
  'Each point is a parameter set. Further right is more secure, and lower is a shorter key.';
