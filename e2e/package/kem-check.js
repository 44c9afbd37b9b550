// What every runtime must compute, given the entry points as it loads them.
export async function checkKem({ loadKem, DecapsulationError }, { seal, open }) {
  const seed = new Uint8Array(32).fill(1);
  const results = [];
  for (const backend of ['auto', 'scalar']) {
    for (const name of ['sntrup761', 'ntruhrss701', 'ntrulpr761']) {
      const kem = await loadKem(name, { backend });
      const { secretKey } = await kem.keygen({ seed });
      const { ciphertext } = await kem.encapsulate(await kem.getPublicKey(secretKey), { seed });
      results.push(`${kem.backend} ${(await kem.decapsulate(ciphertext, secretKey)).slice(0, 4)}`);
    }
  }

  const kem = await loadKem('sntrup4591761');
  const { publicKey, secretKey } = await kem.keygen();
  results.push(
    `opened ${await open(kem, secretKey, await seal(kem, publicKey, seed.slice(0, 3)))}`,
  );
  try {
    await kem.decapsulate(new Uint8Array(kem.lengths.ciphertext), secretKey);
  } catch (error) {
    results.push(`refused ${error instanceof DecapsulationError}`);
  }
  return results.join('; ');
}
