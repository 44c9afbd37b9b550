import type { Tone } from '../../shared/page/notice.tsx';
import { formatSigned } from '../../shared/text/format.ts';
import type { FactoredRing } from './experiment.ts';

const tex = String.raw;

export const users = { cyclic: 'NTRU', negacyclic: 'ML-KEM', prime: 'NTRU Prime' };

export function factorList(degrees: number[]): string {
  if (degrees.length === 1) return 'No factors: the ring is a field';
  const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
  const distinct = [...new Set(degrees)];
  const count = `${degrees.length} factors`;
  if (distinct.length === 1) return `${count}, each of degree ${degrees[0]}`;
  if (degrees.length <= 6) return `${count}, of degrees ${list(degrees.map(String))}`;
  const groups = distinct.map(
    (degree) => `${degrees.filter((each) => each === degree).length} with degree ${degree}`,
  );
  return `${count}: ${list(groups)}`;
}

export function finding({ roots, degrees }: FactoredRing, t: number): { tone: Tone; text: string } {
  const name = formatSigned(t);
  if (roots.includes(t)) {
    return t === 1
      ? {
          tone: 'bad',
          text: tex`**1 is a root, and it leaks.** Anyone can add up $\public{c}$ and learn the sum of $\secret{m}$.`,
        }
      : {
          tone: 'warning',
          text: tex`**${name} is a root,** so the dots line up. Only the one number $\random{r}(${t})$ hides $\secret{m}(${t})$.`,
        };
  }
  if (degrees.length === 1) {
    return {
      tone: 'good',
      text: '**No number is a root.** Wherever you put $t$, the dots stay scattered.',
    };
  }
  const elsewhere =
    roots.length === 0
      ? 'There are no roots, but the larger factors give maps of their own.'
      : roots.length === 1
        ? `The only root is ${formatSigned(roots[0]!)}.`
        : `Try one of the ${roots.length} roots.`;
  return { tone: 'info', text: `**${name} is not a root,** so the dots scatter. ${elsewhere}` };
}

export function axisNames(t: number): [across: string, up: string] {
  const name = formatSigned(t);
  return [`m(${name}), secret`, t === 1 ? 'c(1), public' : `c(${name}) − r(${name}) h(${name})`];
}

export const lead = (q: number): string =>
  tex`**Every number here is a remainder modulo ${q}.** Each dot is a ciphertext $\public{c} = \random{r}\,\public{h} + \secret{m}$, with a number $t$ put in place of $x$. The random $\random{r}$ has as many $+1$s as $-1$s, so $\random{r}(1) = 0$, and at $t = 1$ the mask $\random{r}(1)\,\public{h}(1)$ vanishes.`;

export const caption = tex`Each bar is a ring’s polynomial, cut into its factors; a coloured piece is a factor $x - t$, for a root $t$. All three rings use the same encryption, with a random key $\public{h}$ and a small message $\secret{m}$. ML-KEM’s own $x^{256} + 1$ modulo 3329 splits only into factors of degree 2, and so has no root.`;

export const sentence = (q: number): string =>
  tex`Each dot is a ciphertext modulo ${q}, with a number $t$ in place of $x$. The dots line up where $t$ is a root of the ring’s polynomial.`;
