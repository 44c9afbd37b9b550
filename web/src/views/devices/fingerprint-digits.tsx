import type { ReactNode } from 'react';
import { groupsOf } from './formats/fingerprint.ts';

/** Six groups of four, in the same places on every screen, so that two people can read along. */
export function FingerprintDigits({ fingerprint }: { fingerprint: string }): ReactNode {
  return (
    <div className="fingerprint" role="group" aria-label="Fingerprint" translate="no">
      {groupsOf(fingerprint).map((group, i) => (
        <span key={i}>{group} </span>
      ))}
    </div>
  );
}
