import { loadTeaching, toySets } from 'ntru-playground/teach';
import { attempts } from '../../web/src/figures/reencryption/attempts.ts';
import { UNTOUCHED } from '../../web/src/figures/reencryption/address.ts';
import { checkWorking } from '../../web/src/figures/reencryption/working.ts';
import { findSet } from '../../web/src/shared/scheme/sets.ts';
import { experiment } from '../../web/src/views/keygen/decryption/experiment.ts';
import { decryptionWorking } from '../../web/src/views/keygen/decryption/working.ts';
import { chosenCiphertextAttack } from '../../web/src/views/lesson/chosen-ciphertext.ts';
import { ringLwe } from '../../web/src/views/lesson/ring-lwe.ts';
import { twoKeys } from '../../web/src/views/lesson/two-keys.ts';
import * as lesson from '../../web/src/views/lesson/working.ts';
import { apiOf, describeWorkings, somePositions } from './harness.ts';

describeWorkings('lessons', async () => {
  const teaching = await loadTeaching();
  const { solve } = await apiOf(() => import('../../web/src/figures/textbook/worker.ts'));

  const decryptions = [...toySets.map(({ name }) => name), 'ntrulpr653'].flatMap((set) => {
    const { moduli, decrypt } = experiment(teaching, teaching.exchange({ set, seed: '1' }));
    const chosen = [...somePositions(moduli.length).map((i) => moduli[i]), 8];
    return chosen.map((q) => decryptionWorking(findSet(set), q, decrypt(q)));
  });

  const tampering = attempts(teaching, '1');
  const bits = [UNTOUCHED, 0, 24, 47, tampering.flipped.findIndex(({ replaced }) => replaced)];
  const attacks = ['1', '2'].map((seed) => chosenCiphertextAttack(teaching, seed));
  const scheme = { n: 11, p: 3, q: 32, foldP: true, halfQ: 'positive' };
  return [
    ...decryptions,
    ...bits.map((bit) => checkWorking(tampering, bit)),
    lesson.hidingWorking(await solve(scheme, {}, '1')),
    lesson.hidingWorking(await solve(scheme, { r: [0] }, '1')),
    ...[1, 8].map((noise) => lesson.ringLweWorking(ringLwe(teaching, '1', noise))),
    ...attacks.flatMap((attack) =>
      somePositions(attack.queries.length).map((at) => lesson.queryWorking(attack, at)),
    ),
    ...[2, 3, 4].map((rank) => lesson.twoKeysWorking(twoKeys(teaching, '1', rank, rank - 2))),
  ];
});
