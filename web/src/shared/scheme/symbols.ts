// How the names in a scheme trace are typeset, who may know them, and what they are.
import type { Family } from 'ntru-playground';
import type { Role } from '../drawing/theme.ts';

type Notation = [tex: string, role: Role, meaning: string];

const tex = String.raw;

const COMMON: Record<string, Notation> = {
  coins: [tex`\mathit{coins}`, 'random', 'bytes for the sampler'],
  pk: [tex`\mathit{pk}`, 'public', 'the public key'],
  sk: [tex`\mathit{sk}`, 'secret', 'the secret key'],
  ct: [tex`\mathit{ct}`, 'public', 'the ciphertext'],
  ss: [tex`\mathit{ss}`, 'secret', 'the shared secret'],
  f: ['f', 'secret', 'the secret denominator'],
  g: ['g', 'secret', 'the secret numerator'],
  h: ['h', 'public', 'the public polynomial'],
  c: ['c', 'public', 'the encrypted polynomial'],
  hr: ['hr', 'secret', 'the product of h and r'],
};

const NTRU: Record<string, Notation> = {
  r: ['r', 'secret', 'the blinding polynomial'],
  m: ['m', 'secret', 'the message'],
  G: ['G', 'secret', 'a multiple of 3g'],
  s: ['s', 'random', 'the rejection key'],
  f_3: ['f_3', 'secret', '1/f modulo 3 and Φ'],
  Gf: ['Gf', 'secret', 'the product of G and f'],
  v: ['v', 'secret', '1/(Gf) modulo q and Φ'],
  f_q: ['f_q', 'secret', '1/f modulo q and Φ'],
  G_q: ['G_q', 'secret', '1/G modulo q and Φ'],
  fG_q: ['fG_q', 'secret', '1/h modulo q and Φ, not yet reduced'],
  h_inv: ['h_q', 'public', '1/h modulo q and Φ'],
  lift: [tex`\tilde m`, 'secret', 'the message, lifted'],
  rm: [tex`\mathit{rm}`, 'secret', 'r and m as bytes'],
  a: ['a', 'secret', 'the ciphertext times f'],
  mf: ['mf', 'secret', 'the message times f, modulo 3 and Φ'],
  r_q: ['r_q', 'secret', 'r, not yet reduced modulo Φ'],
  accept: [tex`\mathit{accept}`, 'secret', 'the secret if every check passes'],
  reject: [tex`\mathit{reject}`, 'secret', 'the secret if a check fails'],
};

const PRIME: Record<string, Notation> = {
  rho: [tex`\rho`, 'random', 'the rejection key'],
  pk_hash: [tex`\mathit{id}`, 'public', 'the hash of the public key'],
  c_bytes: [tex`\mathit{body}`, 'public', 'the body of the ciphertext'],
  confirm: [tex`\mathit{tag}`, 'public', 'the confirmation hash'],
  key: ['k', 'secret', 'what the shared secret is made from'],
};

const STREAMLINED: Record<string, Notation> = {
  v: ['v', 'secret', '1/g modulo 3'],
  '3f': ['3f', 'secret', 'f, tripled'],
  f_q: ['f_q', 'secret', '1/(3f) modulo q'],
  r: ['r', 'secret', 'the message'],
  r_bytes: [tex`\bar r`, 'secret', 'r as bytes'],
  r_hash: ['k_r', 'secret', 'the hash of r'],
  rho_hash: [tex`k_\rho`, 'secret', 'the hash of the rejection key'],
  cf: ['cf', 'secret', 'the ciphertext times f'],
  e: ['e', 'secret', 'the message times g, modulo 3'],
};

const LPRIME: Record<string, Notation> = {
  K: ['K', 'public', 'the seed of the generator'],
  stream: [tex`\mathit{stream}`, 'public', 'the seed, expanded'],
  G: ['G', 'public', 'the generator'],
  a: ['a', 'secret', 'the receiver’s secret'],
  aG: ['aG', 'secret', 'the product of a and G'],
  A: ['A', 'public', 'the receiver’s public polynomial'],
  A_bytes: [tex`\bar A`, 'public', 'A as bytes'],
  r: ['r', 'secret', 'the message'],
  b_seed: ['K_b', 'secret', 'the seed of b'],
  b: ['b', 'secret', 'the sender’s secret'],
  bG: ['bG', 'secret', 'the product of b and G'],
  B: ['B', 'public', 'the sender’s public polynomial'],
  B_bytes: [tex`\bar B`, 'public', 'B as bytes'],
  bA: ['bA', 'secret', 'the sender’s estimate of abG'],
  aB: ['aB', 'secret', 'the receiver’s estimate of abG'],
  T: ['T', 'public', 'the masked message, four bits for each bit'],
};

export const NOTATION: Record<Family, Record<string, Notation>> = {
  'ntru-hps': { ...COMMON, ...NTRU },
  'ntru-hrss': { ...COMMON, ...NTRU },
  'streamlined-ntru-prime': { ...COMMON, ...PRIME, ...STREAMLINED },
  'ntru-lprime': { ...COMMON, ...PRIME, ...LPRIME },
};
