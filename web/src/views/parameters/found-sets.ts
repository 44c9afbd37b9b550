import type { FoundParameters } from 'ntru-playground/lab';
import Papa from 'papaparse';
import csv from './found-sets.csv?raw';

/** What `npm run bench:lab parameters` found: a search too long to make a visitor wait for. */
export const foundSets = Papa.parse<FoundParameters>(csv, {
  header: true,
  dynamicTyping: true,
  skipEmptyLines: true,
}).data;
