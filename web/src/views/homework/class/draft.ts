// What the lecturer has entered. It stays in this tab's sessionStorage, and the phrase only if asked.
import * as v from 'valibot';
import { drawnKinds } from '../../../figures/tasks/task.ts';
import { useStored, type Stored } from '../use-stored.ts';

/** A new shape needs a new key. */
const KEY = 'ntru-playground-class-1';

const text = v.fallback(v.string(), '');
const flag = v.fallback(v.boolean(), false);
const schema = v.object({
  list: text,
  phrase: text,
  keepPhrase: flag,
  kinds: v.fallback(v.array(v.picklist(drawnKinds)), ['keygen', 'encrypt', 'decrypt']),
  heading: text,
  site: text,
  check: flag,
});

export type Draft = v.InferOutput<typeof schema>;

export interface DraftProps {
  draft: Draft;
  change: (patch: Partial<Draft>) => void;
}

export const useDraft = (): Stored<Draft> =>
  useStored('sessionStorage', KEY, schema, (draft) =>
    draft.keepPhrase ? draft : { ...draft, phrase: '' },
  );

/** The playground that students' links lead to: this one, if nothing is typed. Null if it is no address. */
export function siteOf(typed: string, here: string): string | null {
  const text = typed.trim() || here;
  const address = /^[a-z][a-z+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  if (/\s/.test(text) || !v.is(v.pipe(v.string(), v.url()), address)) return null;
  const { protocol, origin, pathname } = new URL(address);
  if (!['http:', 'https:'].includes(protocol)) return null;
  // The site's files are named relative to its folder, so the folder needs its slash.
  return origin + (/\/$|\.html?$/.test(pathname) ? pathname : `${pathname}/`);
}
