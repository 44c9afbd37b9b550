// Traces the kernels on the operands of a seeded exchange, and has the shipped module repeat it.
import { loadKem, type Backend, type SetName } from 'ntru-playground';
import {
  loadLanes,
  type LaneInverse,
  type LaneProduct,
  type Lanes,
  type LaneSort,
  type SchemeEntry,
  type SchemeTrace,
  type VectorBits,
} from 'ntru-playground/teach';
import { getTeaching } from '../../shared/worker/teaching.ts';
import { carriedBy } from './sort-tags.ts';

interface Results {
  product: LaneProduct;
  inverse: LaneInverse & { a: ArrayLike<number> };
  sort: LaneSort & { words: Int32Array };
}
export type KernelName = keyof Results;

export interface KernelRun<Kernel extends KernelName = KernelName> {
  kernel: Kernel;
  set: SetName;
  q: number;
  /** The shipped module that ran, and the coefficients that were read out of its bytes. */
  backend: Backend;
  shipped: number[];
  /** `differing` counts the coefficients of the traced result that are not the shipped ones. */
  widths: Record<VectorBits, Results[Kernel] & { differing: number }>;
}

const loaded: Partial<Record<VectorBits, Lanes>> = {};

export async function getLanes(bits: VectorBits): Promise<Lanes> {
  return (loaded[bits] ??= await loadLanes({ bits }));
}

export function countDiffering(traced: number[], shipped: number[]): number {
  return shipped.filter((value, index) => value !== traced[index]).length;
}

function entry({ entries }: SchemeTrace, name: string): SchemeEntry {
  return entries.find((candidate) => candidate.name === name)!;
}

/**
 * The shipped module returns only keys and ciphertexts. The teaching module decodes those bytes, and
 * it finds the kernels' operands by repeating the exchange from the same seed.
 */
export async function runKernel<Kernel extends KernelName>(
  kernel: Kernel,
  set: SetName,
  seed: string,
): Promise<KernelRun<Kernel>> {
  const [teaching, kem, narrow, wide] = await Promise.all([
    getTeaching(),
    loadKem(set),
    getLanes(128),
    getLanes(256),
  ]);
  const { publicKey, secretKey } = kem.keygen({ random: teaching.seededRandom(seed, 'keygen') });
  const random = teaching.seededRandom(seed, 'encapsulate');
  const { ciphertext } = kem.encapsulate(publicKey, { random });
  const keygen = teaching.keygen({ set, seed });
  const sender = teaching.encapsulate({ set, seed, publicKey });
  const receiver = teaching.decapsulate({ set, ciphertext, secretKey });
  const { n, q } = keygen.set;

  const subjects: {
    [Name in KernelName]: {
      shipped: ArrayLike<number>;
      run: (lanes: Lanes) => [result: Results[Name], coefficients: number[]];
    };
  } = {
    product: {
      shipped: entry(sender, 'h').value,
      run(lanes) {
        const [a, b] = [entry(keygen, 'f_q').value, entry(keygen, 'G').value];
        const result = lanes.multiply({ n, q, a, b });
        return [result, result.product];
      },
    },
    inverse: {
      shipped: entry(receiver, 'f_3').value,
      run(lanes) {
        const a = entry(keygen, 'f').value.slice(0, -1);
        const result = lanes.invert({ n, a });
        return [{ ...result, a }, result.inverse ?? []];
      },
    },
    sort: {
      shipped: entry(receiver, 'm').value.slice(0, -1),
      run(lanes) {
        const words = entry(sender, 'm').sort!.start;
        const result = lanes.sort({ words });
        return [{ ...result, words }, result.sorted.map(carriedBy)];
      },
    },
  };

  const shipped = Array.from(subjects[kernel].shipped);
  function traced(lanes: Lanes): KernelRun<Kernel>['widths'][VectorBits] {
    const [result, coefficients] = subjects[kernel].run(lanes);
    return { ...result, differing: countDiffering(coefficients, shipped) };
  }
  const widths = { 128: traced(narrow), 256: traced(wide) };
  return { kernel, set, q, backend: kem.backend, shipped, widths };
}
