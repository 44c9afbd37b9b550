import './dialog.css';
import { useId, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../controls/buttons.tsx';

interface DialogProps {
  title: ReactNode;
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

function open(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** A modal dialog, open for as long as it is mounted. The page behind it hears none of its keys. */
export function Dialog({ title, className = '', onClose, children }: DialogProps): ReactNode {
  const heading = useId();
  return createPortal(
    <dialog
      ref={open}
      className={`dialog no-print ${className}`}
      aria-labelledby={heading}
      // React passes these up from a dialog that is opened inside this one.
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <form method="dialog" className="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button type="submit">Close</Button>
      </form>
      {children}
    </dialog>,
    document.body,
  );
}
