// A task's values in writing. `parsePolynomial` reads them back.
import { orderedTex } from '../../shared/algebra/notation.ts';
import type { Order, Question, Value } from './task.ts';

export function bareTex({ shape, value }: Pick<Value, 'shape' | 'value'>, order: Order): string {
  if (shape === 'polynomial') return orderedTex(value, order);
  return shape === 'list' ? `(${value.join(', ')})` : String(value[0]);
}

export const valueTex = (value: Value, order: Order): string =>
  `${value.symbol} = ${bareTex(value, order)}`;

/** In ASCII. The name in front keeps a spreadsheet from taking "-x + 1" for a formula. */
export const valueText = (value: Value, order: Order): string =>
  `${value.name} = ${bareTex(value, order).replace(/^- /, '-').replace(/[{}]/g, '')}`;

export const questionTex = ({ symbol, definition }: Question): string =>
  definition ? `${symbol} = ${definition}` : symbol;
