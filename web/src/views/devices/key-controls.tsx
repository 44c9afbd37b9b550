import { parameterSets, type SetName } from 'ntru-playground';
import type { ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { SelectField } from '../../shared/controls/fields.tsx';
import { useKept } from '../../shared/state/use-kept.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { useWork } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { worker } from './bridge.ts';
import { eraseKey, keepKey } from './keyring.ts';
import * as text from './text.tsx';

const SETS = [...parameterSets]
  .sort((a, b) => a.lengths.publicKey - b.lengths.publicKey)
  .map(({ name, lengths }) => ({
    value: name,
    label: `${name} (${formatBytes(lengths.publicKey)})`,
  }));

interface MakeKeyProps {
  /** Whether a key is on show already. */
  another?: boolean;
  onMade: (fingerprint: string) => void;
}

export function MakeKey({ another, onMade }: MakeKeyProps): ReactNode {
  const [set, setSet] = useKept<SetName>('set of the next real key', SETS[0]!.value);
  const work = useWork([worker.id, 'makeKey', set], {
    worker,
    automatic: false,
    // The result is cached, so the secret key must not be in it.
    async compute(options) {
      const { fingerprint, stored } = await worker.call('makeKey', [set], options);
      keepKey(fingerprint, stored);
      onMade(fingerprint);
      return fingerprint;
    },
  });
  return (
    <>
      <div className="turn-buttons">
        <Button variant={another ? 'plain' : 'primary'} icon="key" onClick={() => void work.run()}>
          {another ? 'Make another key' : 'Make a key'}
        </Button>
      </div>
      <WorkStatus work={work} />
      <details>
        <summary className="muted">Parameter set: {set}</summary>
        <SelectField
          label="Parameter set, and the size of its public key"
          hint={text.setHint}
          options={SETS}
          value={set}
          onChange={setSet}
        />
      </details>
    </>
  );
}

export function EraseKey({ fingerprint }: { fingerprint: string }): ReactNode {
  function erase(): void {
    eraseKey(fingerprint);
    // The button is about to go, and what takes its place is at the top.
    window.scrollTo(0, 0);
    document.getElementById('main')?.focus({ preventScroll: true });
  }
  return (
    <div className="turn-buttons">
      <Button className="erases" icon="cross" onClick={erase}>
        Erase this key
      </Button>
    </div>
  );
}
