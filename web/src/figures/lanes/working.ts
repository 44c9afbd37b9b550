import { given, type Working } from '../../shared/working/working.ts';
import type { Addition } from './addition.ts';

/** The instructions up to `position`, each of which adds in `perWord` lanes. */
export function additionWorking(
  { top, bottom, sums }: Addition,
  perWord: number,
  position: number,
): Working {
  return {
    title: `${sums.length} additions, ${perWord} at a time`,
    about:
      'One instruction adds in every lane of a register. The numbers were traced in a product.',
    givens: [given('a', top, 'The upper numbers.'), given('b', bottom, 'The lower numbers.')],
    steps: Array.from({ length: position + 1 }, (_, i) => {
      const [from, to] = [i * perWord, (i + 1) * perWord];
      const register = (values: number[]): string => `(${values.slice(from, to).join(', ')})`;
      return {
        name: `s_${i + 1}`,
        symbol: `s_{${i + 1}}`,
        remark: `Instruction ${i + 1} adds in ${perWord > 1 ? `places ${from} to ${to - 1}` : `place ${from}`}.`,
        formula: `${register(top)} + ${register(bottom)}`,
        code: `[s + t for s, t in zip(a[${from}:${to}], b[${from}:${to}])]`,
        value: sums.slice(from, to),
      };
    }),
  };
}
