import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** A folder of the user's cache for one list of pinned packages, which every clone shares. */
export function cacheFolder(packages: string[]): string {
  const key = createHash('sha256').update(packages.join()).digest('hex').slice(0, 12);
  return join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ntru-playground', key);
}
