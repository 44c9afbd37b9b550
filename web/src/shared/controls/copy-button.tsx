import { useEffect, useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from './buttons.tsx';
import { CopyByHand } from './copy-by-hand.tsx';

interface CopyButtonProps extends Omit<ButtonProps, 'onClick'> {
  text: string | (() => string);
}

export function CopyButton({
  text,
  icon = 'copy',
  children = 'Copy',
  ...rest
}: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);
  const [refused, setRefused] = useState<string>();
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const value = typeof text === 'string' ? text : text();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Plain HTTP and some iframes have no clipboard.
      setRefused(value);
    }
  }

  return (
    <>
      {' '}
      <Button variant="quiet" icon={copied ? 'check' : icon} onClick={copy} {...rest}>
        {children}
        <span className="visually-hidden" aria-live="polite">
          {copied && ' (copied)'}
        </span>
      </Button>
      {refused !== undefined && <CopyByHand text={refused} onClose={() => setRefused(undefined)} />}
    </>
  );
}
