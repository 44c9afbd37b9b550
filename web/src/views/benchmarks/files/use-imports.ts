// Imported files, kept in IndexedDB so that they survive a reload.
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { get, update } from 'idb-keyval';
import { useMemo } from 'react';
import type { ResultsFile } from '../../../../../benches/format.ts';
import { WorkerBridge } from '../../../shared/worker/bridge.ts';
import { figuresOf, platformName, type Figure } from '../figures.ts';
import type { Api } from './worker.ts';

export interface Import {
  name: string;
  files: ResultsFile[];
}

export interface Imports {
  list: Import[];
  figures: Figure[];
  /** False where the browser refuses storage, and imports last only for this visit. */
  saved: boolean;
  add: (file: File) => Promise<void>;
  remove: (name: string) => Promise<void>;
}

interface Stored {
  list: Import[];
  saved: boolean;
}

const KEY = 'ntru-playground-imports-1';
const NONE: Stored = { list: [], saved: true };
const worker = new WorkerBridge<Api>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Two devices export under one name, so a new file never replaces an old one. */
function withImport(list: Import[], name: string, files: ResultsFile[]): Import[] {
  const content = JSON.stringify(files);
  if (list.some((old) => JSON.stringify(old.files) === content)) return list;
  let unique = name;
  for (let copy = 2; list.some((old) => old.name === unique); copy++) unique = `${name} (${copy})`;
  return [...list, { name: unique, files }];
}

async function load(): Promise<Stored> {
  try {
    return { list: (await get<Import[]>(KEY)) ?? [], saved: true };
  } catch {
    return { list: [], saved: false };
  }
}

export function useImports(): Imports {
  const client = useQueryClient();
  const query = { queryKey: [KEY], queryFn: load, staleTime: Infinity, gcTime: Infinity };
  const { list, saved } = useQuery({ ...query, networkMode: 'always' }).data ?? NONE;

  async function change(edit: (list: Import[]) => Import[]): Promise<void> {
    const old = await client.ensureQueryData(query);
    let next = { list: edit(old.list), saved: false };
    if (old.saved) {
      try {
        // Editing what is stored, not our copy, keeps whatever another tab has added.
        await update<Import[]>(KEY, (stored = []) => edit(stored));
        next = await load();
      } catch {
        // `next` already says that it was not saved.
      }
    }
    client.setQueryData(query.queryKey, next);
  }

  const figures = useMemo(
    () =>
      list.flatMap(({ name, files }) =>
        files.flatMap((file) => {
          const device = files.length > 1 ? `${name}: ${platformName(file.platform)}` : name;
          return figuresOf(file, 'imported', device);
        }),
      ),
    [list],
  );
  return {
    list,
    figures,
    saved,
    async add(file) {
      const files = await worker.call('read', [file]);
      await change((old) => withImport(old, file.name, files));
    },
    remove: (name) => change((old) => old.filter((entry) => entry.name !== name)),
  };
}
