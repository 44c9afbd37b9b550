import { readdirSync } from 'node:fs';

const folder = new URL('../web/src/views/', import.meta.url);

/** What each view says of itself, found as the app finds it. */
export const views = await Promise.all(
  readdirSync(folder).map(async (name) => (await import(`${folder}${name}/view.ts`)).default),
);
