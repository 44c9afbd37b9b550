import { gaussSteps, shortestVector } from '../../web/src/shared/lab/plane.ts';
import { breakIntegerKey, publicKeyOf } from '../../web/src/views/attack/plane/integer-ntru.ts';
import { parseBasis } from '../../web/src/views/attack/plane/parse-basis.ts';
import { integerKeyWorking, planeWorking } from '../../web/src/views/attack/plane/working.ts';
import { describeWorkings, somePositions } from './harness.ts';

const read = (...texts) => texts.map((text) => parseBasis(text).basis);
const large = 'h = 39245579300, q = 122430513841';

describeWorkings('plane', () => [
  ...read('11 4 14 7', '14 7 11 4', large).flatMap((basis) => {
    const steps = gaussSteps(basis);
    return somePositions(steps.length).map((at) => planeWorking(steps, at, [-6, 5]));
  }),
  planeWorking([{ basis: read('1 2 2 4')[0] }], 0, [-6, 5]),
  ...read('1 100 0 131', '131 0 100 1', '1 31 0 131', '1 0 0 131', '1 5 0 26', large).map(
    (basis) => {
      const shortest = shortestVector(gaussSteps(basis).at(-1).basis);
      const key = publicKeyOf(basis);
      return integerKeyWorking(key, basis, breakIntegerKey(key, shortest));
    },
  ),
]);
