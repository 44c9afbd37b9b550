import type { ReactNode } from 'react';
import { Dialog } from '../page/dialog.tsx';

/** The dialog must be open before its text can take the focus. */
function selectAll(area: HTMLTextAreaElement | null): void {
  queueMicrotask(() => {
    area?.focus();
    area?.setSelectionRange(0, area.value.length, 'backward');
  });
}

/** Stands in for the clipboard, where the browser withholds it. */
export function CopyByHand({ text, onClose }: { text: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Copy this by hand" onClose={onClose}>
      <p>
        {isSecureContext
          ? 'The browser does not let this page use the clipboard.'
          : 'Browsers keep the clipboard from a page on plain HTTP.'}{' '}
        The text is selected: press Ctrl+C or ⌘C, or touch it and choose Copy.
      </p>
      <div className="field wide">
        <textarea ref={selectAll} aria-label="Text to copy" readOnly rows={6} value={text} />
      </div>
    </Dialog>
  );
}
