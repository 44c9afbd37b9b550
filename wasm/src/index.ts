export { DecapsulationError } from './errors.ts';
export type { Backend, Encapsulation, Kem, KeyPair } from './kem.ts';
export { loadKem } from './load.ts';
export type { LoadOptions } from './loader.ts';
export type { RandomOptions, RandomSource, SeedOptions } from './random.ts';
export { parameterSets } from './sets.ts';
export type { Family, Lengths, ParameterSet, SetName } from './sets.ts';
