import { clockHz, kemOperations } from '@benches';
import type { ReactNode } from 'react';
import { Button } from '../../../shared/controls/buttons.tsx';
import { Bytes } from '../../../shared/values/bytes.tsx';
import { CheckboxField, SegmentedField } from '../../../shared/controls/fields.tsx';
import { formatCount, formatMicroseconds } from '../../../shared/text/format.ts';
import { Figure } from '../../../shared/page/figure.tsx';
import { Controls, Stats } from '../../../shared/page/layout.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { useTask } from '../../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../../shared/worker/result.tsx';
import type { AddressProps } from '../address.ts';
import { KindLabel } from '../../../figures/platforms/charts/provenance.tsx';
import { formatClock } from '../../../figures/platforms/figures.ts';
import { operationName } from '../../../figures/platforms/names.ts';
import { PART_NAMES } from '../../../figures/platforms/text.ts';
import * as text from '../text.ts';
import { avrWorker } from './bridge.ts';
import type { AvrExchange, Counter } from './worker.ts';

const worker = avrWorker();
const FIRMWARE = [
  { value: 'tuned', label: 'Tuned' },
  { value: 'portable', label: 'Portable C' },
] as const;

function Secrets({ secrets }: Pick<AvrExchange, 'secrets'>): ReactNode {
  const same = new Set(Object.values(secrets).map(String)).size === 1;
  return (
    <>
      <Bytes role="secret" label="Encapsulated on the AVR" bytes={secrets.encapsulated} />
      <Bytes role="secret" label="Decapsulated on the AVR" bytes={secrets.decapsulated} />
      <Bytes role="secret" label="Decapsulated in WebAssembly" bytes={secrets.webAssembly} />
      <Verdict>
        <Notice tone={same ? 'good' : 'bad'}>
          {same
            ? 'All three secrets match.'
            : 'The secrets differ, which is a fault in this project.'}
        </Notice>
      </Verdict>
    </>
  );
}

export function LiveExchange({ state, update }: AddressProps): ReactNode {
  const { firmware, avrKeygen: keygenOnChip } = state;
  const task = useTask(worker, 'exchange', [firmware, keygenOnChip], 'Running the firmware…');
  const soFar = task.progress?.detail as Counter | undefined;
  const { cycles, running }: Counter = task.data ?? soFar ?? { cycles: {} };
  const total = Object.values(cycles).reduce((sum, count) => sum + count, 0);
  const microseconds = (1e6 * total) / clockHz;
  const doing = running && `${operationName(running.operation)}: ${PART_NAMES[running.part]}`;
  return (
    <Figure
      name="firmware"
      working={async () =>
        (await import('../working.ts')).firmwareWorking(cycles, clockHz, total, microseconds)
      }
      sentence={text.firmwareSentence}
      title={`The ${firmware} sntrup653 firmware on an ATmega1284`}
      caption={text.avr}
    >
      <div className="avr-counter">
        {formatCount(total)}{' '}
        <small>
          cycles, or {formatMicroseconds(microseconds)} at {formatClock(clockHz)}{' '}
          <KindLabel kind="simulated" />
        </small>
      </div>
      <div className="steady-stats">
        <Stats
          items={kemOperations.map((operation) => ({
            label: operationName(operation),
            value:
              operation === 'keygen' && !keygenOnChip
                ? 'off the chip'
                : cycles[operation]
                  ? formatCount(cycles[operation])
                  : '–',
          }))}
        />
      </div>
      <Controls>
        <Button variant="primary" icon="play" onClick={task.run}>
          Run the firmware
        </Button>
        <SegmentedField
          label="Firmware"
          value={state.firmware}
          options={FIRMWARE}
          onChange={(firmware) => update({ firmware })}
        />
        <CheckboxField
          label="Make the key on the chip too (much slower)"
          value={state.avrKeygen}
          onChange={(avrKeygen) => update({ avrKeygen })}
        />
      </Controls>
      <Result main work={task}>
        {task.pending ? <p>{doing}</p> : task.data && <Secrets secrets={task.data.secrets} />}
      </Result>
    </Figure>
  );
}
