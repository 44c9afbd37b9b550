// Zod types for an address schema. Each reads a string; give it a default, or make it optional.
import * as z from 'zod';
import { DEFAULT_SEED, integerRule, seedRule, type Rule } from './parameters.ts';

export { freshSeed, linkTo } from './parameters.ts';

export function ruleParameter<Value>({ read, complaint }: Rule<Value>): z.ZodType<Value, string> {
  return z.string().transform((text, context) => {
    const value = read(text);
    if (value === undefined) context.addIssue(complaint);
    return value ?? z.NEVER;
  });
}

export function integerParameter(min: number, max: number): z.ZodType<number, string> {
  return ruleParameter(integerRule(min, max));
}

export function flagParameter(): z.ZodType<boolean, string> {
  return z.stringbool({ error: 'expected 1 or 0' });
}

export const seedParameter = ruleParameter(seedRule).default(DEFAULT_SEED);
