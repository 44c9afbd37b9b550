import type { ReactNode } from 'react';
import { Notice } from './notice.tsx';

/** Browsers hide `crypto.subtle` from a page on plain HTTP, unless it comes from localhost. */
export const hasWebCrypto = (): boolean => Boolean(crypto.subtle);

/** Stands in for something that needs Web Crypto. `what` is its name, such as "Sealing". */
export function NeedsSecurePage({ what }: { what: string }): ReactNode {
  return (
    <Notice tone="warning" title={`${what} needs HTTPS`}>
      It uses the browser’s own AES, which browsers hide from a page whose address starts with{' '}
      <code>http://</code>. Open a copy of the playground whose address starts with{' '}
      <code>https://</code>, or open it as <code>localhost</code> on the computer that serves it.
      The rest of the playground works here.
    </Notice>
  );
}
