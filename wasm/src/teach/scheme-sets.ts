import { checkChoice } from '../arguments.ts';
import { toySetTable } from '../../prebuilt/sets.ts';
import { parameterSets, readSetTable, type ParameterSet, type SetName } from '../sets.ts';

export type ToySetName = (typeof toySetTable)[number][0];
export type TeachingSetName = SetName | ToySetName;
export type TeachingSet = ParameterSet<TeachingSetName>;

/** One set of each family that is small enough to read. They have no security at all. */
export const toySets: readonly ParameterSet<ToySetName>[] = readSetTable(toySetTable);

const everySet: readonly TeachingSet[] = [...parameterSets, ...toySets];

/** A set, and its place in the C: whether in the table of toys, and at which index. */
export function locateSet(name: unknown): { set: TeachingSet; toy: boolean; index: number } {
  const position = checkChoice(
    'set',
    name,
    everySet.map((set) => set.name),
  );
  const toy = position >= parameterSets.length;
  return { set: everySet[position]!, toy, index: toy ? position - parameterSets.length : position };
}
