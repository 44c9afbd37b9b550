import { loadTeaching, type Teaching } from 'ntru-playground/teach';

let loading: Promise<Teaching> | undefined;

/** This worker's one instance of the teaching module. */
export function getTeaching(): Promise<Teaching> {
  return (loading ??= loadTeaching());
}
