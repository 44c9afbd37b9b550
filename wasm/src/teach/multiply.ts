import { checkChoice, checkInteger } from '../arguments.ts';
import {
  checkPolynomial,
  checkRing,
  writeOperands,
  type Polynomial,
  type Ring,
} from './arguments.ts';
import type { TeachModule } from './module.ts';
import { methods, planOnShow, writePlan, type Method, type Plan } from './plan.ts';
import {
  readCost,
  readNode,
  readTerms,
  type ProductNode,
  type ProductTrace,
} from './product-trace.ts';

export type MultiplyAlgorithm = Method | 'product-form';

export interface MultiplyOptions extends Ring {
  a: Polynomial;
  b?: Polynomial;
  /** The default is 'toom4'. */
  algorithm?: MultiplyAlgorithm;
  /** For 'product-form', in place of b: [b1, b2, b3] with b = b1·b2 + b3. */
  factors?: readonly Polynomial[];
  /** The children to open, one index for each level of the recursion. */
  path?: readonly number[];
}

export interface Product {
  product: number[];
  trace: ProductTrace;
}

function openPath(module: TeachModule, root: ProductNode, plan: Plan, path: readonly number[]) {
  const nodes = [root];
  const toeplitz = root.kind === 'toeplitz';
  for (const [depth, index] of path.entries()) {
    const { children } = nodes[depth]!;
    if (children.length === 0) {
      throw new RangeError(`path is too long: this product has ${depth} levels to open.`);
    }
    const { left, right } =
      children[checkInteger(`path[${depth}]`, index, 0, children.length - 1)]!;
    const rest = plan.slice(depth + 1);
    writePlan(module, rest);
    writeOperands(module, right, left);
    const recording = module.record('teach_child', right.length, toeplitz);
    nodes.push(readNode(recording, toeplitz ? 'toeplitz' : (rest[0] ?? 'schoolbook'), left, right));
  }
  return nodes;
}

function inProductForm(module: TeachModule, options: MultiplyOptions): Product {
  const { ring, n, q, factors } = options;
  if (factors !== undefined && (factors.length !== 3 || options.b !== undefined)) {
    throw new TypeError('factors must be three polynomials [b1, b2, b3], given in place of b.');
  }
  const checked = factors
    ? factors.map((factor, i) => checkPolynomial(`factors[${i}]`, factor, n))
    : [options.b, [1], []].map((factor) => checkPolynomial('b', factor, n));
  writeOperands(module, checkPolynomial('a', options.a, n), ...checked);
  const recording = module.record('teach_product_form', ...checkRing(options));
  const [a, ...bounded] = recording.all('operand');
  return {
    product: recording.numbers('product'),
    trace: {
      ...{ ring, n, q, a: a!, b: recording.one('expanded'), cost: readCost(recording) },
      algorithm: 'product-form',
      factors: bounded,
      terms: readTerms(recording),
    },
  };
}

export function multiply(module: TeachModule, options: MultiplyOptions): Product {
  const { ring, n, q, algorithm = 'toom4', path = [] } = options;
  const ringArguments = checkRing(options);
  checkChoice('algorithm', algorithm, [...methods, 'product-form']);
  if (!Array.isArray(path)) throw new TypeError('path must be an array of child indices.');
  if (algorithm === 'product-form') return inProductForm(module, options);
  if (options.factors) throw new TypeError("factors need the algorithm 'product-form'.");
  if (algorithm === 'toom4-16bit' && 2 ** 16 % q !== 0) {
    throw new RangeError(`16-bit words need q to be a power of two up to 65536, not ${q}.`);
  }

  const plan = planOnShow(algorithm, n);
  writePlan(module, plan);
  writeOperands(module, checkPolynomial('a', options.a, n), checkPolynomial('b', options.b, n));
  const recording = module.record('teach_multiply', ...ringArguments);
  const [a, b] = [recording.all('operand')[0]!, recording.one('operand')];
  const root = readNode(recording, algorithm, recording.optional('diagonals') ?? a, b);
  return {
    product: recording.numbers('product'),
    trace: {
      ...{ ring, n, q, a, b, cost: readCost(recording) },
      algorithm,
      plan,
      path: [...path],
      nodes: openPath(module, root, plan, path),
      folded: recording.one('folded'),
    },
  };
}
