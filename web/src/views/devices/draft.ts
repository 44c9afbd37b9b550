// The sender's side of one invitation. It is kept for this tab alone, so that a reload loses nothing.
import * as v from 'valibot';
import { create } from 'zustand';
import { forgetWorkOn } from './bridge.ts';

const DRAFT_PREFIX = 'ntru-playground-draft-';
const VERSION = 1;

const draftSchema = v.object({
  version: v.literal(VERSION),
  comparison: v.optional(v.picklist(['same', 'different', 'skipped'])),
  message: v.string(),
  /** The route of the reply that holds exactly this message. */
  reply: v.optional(v.string()),
});

export type Draft = v.InferOutput<typeof draftSchema> & { unsaved?: true };

const useDrafts = create<Record<string, Draft>>(() => ({}));

// A page that Back revives may hold a message that has since been erased.
window.addEventListener('pageshow', () => {
  const unsaved = Object.entries(useDrafts.getState()).filter(([, draft]) => draft.unsaved);
  useDrafts.setState(Object.fromEntries(unsaved), true);
});

export function draftFor(fingerprint: string): Draft {
  const typed = useDrafts.getState()[fingerprint];
  if (typed) return typed;
  try {
    return v.parse(draftSchema, JSON.parse(sessionStorage.getItem(DRAFT_PREFIX + fingerprint)!));
  } catch {
    return { version: VERSION, message: '' };
  }
}

export function useDraft(fingerprint: string): Draft {
  return useDrafts((drafts) => drafts[fingerprint]) ?? draftFor(fingerprint);
}

/** Any change withdraws the reply, unless it brings one. */
export function changeDraft(fingerprint: string, change: Partial<Draft>): void {
  const draft = { ...draftFor(fingerprint), reply: undefined, unsaved: undefined, ...change };
  try {
    // If the write fails, no older text is left to come back.
    sessionStorage.removeItem(DRAFT_PREFIX + fingerprint);
    sessionStorage.setItem(DRAFT_PREFIX + fingerprint, JSON.stringify(draft));
  } catch {
    draft.unsaved = true;
  }
  useDrafts.setState({ [fingerprint]: draft });
}

export function eraseMessage(fingerprint: string): void {
  changeDraft(fingerprint, { message: '' });
  forgetWorkOn(fingerprint);
}
