// A polynomial as text to paste elsewhere. `parsePolynomial` reads every one of these back.
import { listText, orderedTex } from '../../shared/algebra/notation.ts';
import type { Conventions } from '../../figures/textbook/presets.ts';

export const formats = ['text', 'latex', 'python', 'sage'] as const;
export type Format = (typeof formats)[number];

export function exportPolynomial(
  coefficients: number[],
  format: Format,
  order: Conventions['order'],
): string {
  if (format === 'python') return listText(coefficients);
  const tex = orderedTex(coefficients, order).replace(/^- /, '-');
  if (format === 'latex') return tex;
  const text = tex.replace(/[{}]/g, '');
  return format === 'sage' ? text.replace(/(\d)x/g, '$1*x') : text;
}
