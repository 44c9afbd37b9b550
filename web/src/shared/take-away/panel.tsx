import type { ReactNode } from 'react';
import { Notice } from '../page/notice.tsx';
import * as text from './text.ts';

interface PanelProps {
  actions: ReactNode;
  note: ReactNode;
  error?: Error;
  /** Names the preview, which scrolls. */
  label: string;
  /** Nothing while it is being made. */
  children?: ReactNode;
}

/** What each tab of the dialog has: its buttons, a word on what they give, and a preview. */
export function Panel({ actions, note, error, label, children }: PanelProps): ReactNode {
  return (
    <>
      <div className="row">{actions}</div>
      <p className="take-away-note">{note}</p>
      {error ? (
        <Notice tone="bad" title={text.failed}>
          {text.whyFailed(error)}
        </Notice>
      ) : (
        <section
          className="take-away-preview"
          aria-label={label}
          aria-busy={!children}
          tabIndex={0}
        >
          {children ?? <p className="muted">{text.making}</p>}
        </section>
      )}
    </>
  );
}
