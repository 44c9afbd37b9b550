// Object identifiers. No standard assigns any to NTRU, so those of the sets are Bouncy Castle's own.
import type { SetName } from '../sets.ts';

const BOUNCY_CASTLE_KEMS = '1.3.6.1.4.1.22554.5';
const NTRU = `${BOUNCY_CASTLE_KEMS}.5`;
const LPRIME = `${BOUNCY_CASTLE_KEMS}.7.1`;
const STREAMLINED = `${BOUNCY_CASTLE_KEMS}.7.2`;

export const SET_IDENTIFIERS: Partial<Record<SetName, string>> = {
  ntruhps2048509: `${NTRU}.1`,
  ntruhps2048677: `${NTRU}.2`,
  ntruhps4096821: `${NTRU}.3`,
  ntruhrss701: `${NTRU}.4`,
  ntruhps40961229: `${NTRU}.5`,
  ntruhrss1373: `${NTRU}.6`,
  sntrup653: `${STREAMLINED}.1`,
  sntrup761: `${STREAMLINED}.2`,
  sntrup857: `${STREAMLINED}.3`,
  sntrup953: `${STREAMLINED}.4`,
  sntrup1013: `${STREAMLINED}.5`,
  sntrup1277: `${STREAMLINED}.6`,
  ntrulpr653: `${LPRIME}.1`,
  ntrulpr761: `${LPRIME}.2`,
  ntrulpr857: `${LPRIME}.3`,
  ntrulpr953: `${LPRIME}.4`,
  ntrulpr1013: `${LPRIME}.5`,
  ntrulpr1277: `${LPRIME}.6`,
};

/** Algorithms whose keys people may bring by mistake. */
const OTHERS: [RegExp, string][] = [
  [/^1\.2\.840\.113549\.1\.1\./, 'RSA'],
  [/^1\.2\.840\.10045\./, 'EC (elliptic curves)'],
  [/^1\.2\.840\.10040\./, 'DSA'],
  [/^1\.2\.840\.(113549\.1\.3|10046\.2)\.1$/, 'Diffie–Hellman'],
  [/^1\.3\.101\.110$/, 'X25519'],
  [/^1\.3\.101\.111$/, 'X448'],
  [/^1\.3\.101\.112$/, 'Ed25519'],
  [/^1\.3\.101\.113$/, 'Ed448'],
  [/^2\.16\.840\.1\.101\.3\.4\.4\.[1-3]$/, 'ML-KEM'],
  [/^2\.16\.840\.1\.101\.3\.4\.3\.1[7-9]$/, 'ML-DSA'],
  [/^2\.16\.840\.1\.101\.3\.4\.3\.(2\d|3[01])$/, 'SLH-DSA'],
  [/^1\.3\.6\.1\.4\.1\.22554\.5\.1\./, 'Classic McEliece'],
  [/^1\.3\.6\.1\.4\.1\.22554\.5\.2\./, 'FrodoKEM'],
  [/^1\.3\.6\.1\.4\.1\.22554\.5\.3\./, 'Saber'],
  [/^1\.3\.6\.1\.4\.1\.22554\.5\.6\./, 'Kyber'],
  [/^1\.3\.6\.1\.4\.1\.22554\.5\.8\./, 'BIKE'],
  [/^1\.3\.6\.1\.4\.1\.22554\.5\.9\./, 'HQC'],
];

export function otherAlgorithm(identifier: string): string | undefined {
  return OTHERS.find(([pattern]) => pattern.test(identifier))?.[1];
}
