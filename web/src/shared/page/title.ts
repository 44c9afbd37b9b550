// The title of the browser's tab, which also names bookmarks, history entries and printouts.
import { useLayoutEffect } from 'react';

const SITE = 'NTRU Playground';

/** `view` is the frame's to set. A `part` is a tab or a chapter. `whole` replaces all the rest. */
type Place = 'view' | 'part' | 'whole';

const words: Partial<Record<Place, string>> = {};

function write(place: Place, text: string | undefined): void {
  words[place] = text;
  document.title = words.whole ?? [words.part, words.view, SITE].filter(Boolean).join(' · ');
}

/** Puts `text` in the title for as long as the caller is mounted, as in "Toom-Cook · Multiply · …". */
export function useTitle(text: string | undefined, place: Place = 'part'): void {
  useLayoutEffect(() => {
    if (!text) return;
    write(place, text);
    return () => write(place, undefined);
  }, [text, place]);
}
