import './exchange.css';
import type { SchemeOperation, SchemeTrace, TeachingSetName } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { linkTo } from '../../shared/address/links.ts';
import { BitField } from '../../shared/values/bit-field.tsx';
import { Button } from '../../shared/controls/buttons.tsx';
import { Bytes } from '../../shared/values/bytes.tsx';
import { formatBytes, formatCount, formatMicroseconds } from '../../shared/text/format.ts';
import { Icon } from '../../shared/controls/icon.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import { differences, entryNamed } from '../../shared/scheme/entries.ts';
import { EntryValue } from '../../shared/scheme/entry-value.tsx';
import { isToy } from '../../shared/scheme/sets.ts';
import type { Role } from '../../shared/drawing/theme.ts';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { worker } from './bridge.ts';
import { Checks } from './checks.tsx';
import * as text from './text.tsx';
import type { Exchange, Timings } from './worker.ts';

interface ExchangeFigureProps {
  set: TeachingSetName;
  seed: string;
  /** The bit of the ciphertext that is changed on the wire. */
  flip?: number;
  onFlip: (bit: number | undefined) => void;
}

/** A whole exchange, computed in its own worker. */
export function ExchangeFigure({ set, seed, flip, onFlip }: ExchangeFigureProps): ReactNode {
  const work = useComputed(worker, 'exchange', [set, seed, flip], 'Making keys…');
  const shown = work.data?.keygen.set.name;
  const timing = useComputed(worker, 'time', shown && !isToy(shown) ? [shown] : null);
  return (
    <>
      {timing.error && <WorkStatus work={timing} />}
      <Result main work={work}>
        {work.data && (
          <Figure
            name="exchange"
            slides={text.slides(
              text.STORIES[work.data.keygen.set.family],
              work.data.flip !== undefined,
            )}
            working={async () => (await import('./working.ts')).exchangeWorking(work.data!)}
            caption={`${text.reading} ${text.provenance(work.data.backend)} ${text.seeded}`}
          >
            <Stage
              exchange={work.data}
              timings={timing.stale ? undefined : timing.data}
              timing={timing.pending}
              onFlip={onFlip}
            />
          </Figure>
        )}
      </Result>
    </>
  );
}

interface StageProps extends Pick<ExchangeFigureProps, 'onFlip'> {
  exchange: Exchange;
  timings?: Timings;
  timing: boolean;
}

function Stage({ exchange, timings, timing, onFlip }: StageProps): ReactNode {
  const { seed, flip, backend, keygen, encapsulate, received, decapsulate } = exchange;
  const { name: set, family, q } = keygen.set;
  const { publicKey } = keygen;
  const story = text.STORIES[family];
  const bits = 8 * received.length;
  const recovered = decapsulate.entries.find(({ name }) => name === story.message)!;
  const wrong = differences(entryNamed(encapsulate.entries, story.message).value, recovered.value);

  const value = ({ entries }: SchemeTrace, name: string, role: Role): ReactNode => (
    <EntryValue
      key={name}
      entry={entryNamed(entries, name)}
      q={q}
      label={name}
      name={<var>{name}</var>}
      role={role}
      height={role === 'secret' ? 28 : 56}
    />
  );
  const heading = (
    number: number,
    title: string,
    op: SchemeOperation,
    says = story[op],
  ): ReactNode => (
    <>
      <h2>
        <span className="act-number">{number}</span> {title}
      </h2>
      <div className="act-meta no-present" aria-busy={timing}>
        {timings && backend && (
          <span>
            {formatMicroseconds(timings[op])} on {text.BACKENDS[backend]}
          </span>
        )}
        <Link className="no-print" to={linkTo('/keygen', { set, seed, op, flip })}>
          Step through<span className="visually-hidden"> as {title}</span>
        </Link>
      </div>
      <p className="no-present">{says}</p>
    </>
  );

  return (
    <div className="exchange">
      <OnPage slides={[0]}>
        <section className="act act-keygen">
          {heading(1, 'Alice makes a key', 'keygen')}
          {story.secrets.map((name) => value(keygen, name, 'secret'))}
          <span className="value-note">
            She keeps a secret key of {formatBytes(keygen.secretKey.length)}.
          </span>
        </section>
      </OnPage>

      <OnPage slides={[0]}>
        <section className="wire wire-out" aria-label="The public key on the wire">
          <div className="wire-label">Public key · {formatBytes(publicKey.length)}</div>
          {value(keygen, story.publicKey, 'public')}
          <Bytes label="public key" name={null} role="public" bytes={publicKey} preview={10} />
        </section>
      </OnPage>

      <OnPage slides={[1]}>
        <section className="act act-encapsulate">
          {heading(2, 'Bob hides a secret', 'encapsulate')}
          {story.senderSecrets.map((name) => value(encapsulate, name, 'secret'))}
          {value(encapsulate, story.ciphertext, 'public')}
        </section>
      </OnPage>

      <OnPage slides={[1, 2, 3]}>
        <section className="wire wire-back" aria-label="The ciphertext on the wire">
          <div className="wire-label">Ciphertext · {formatBytes(received.length)}</div>
          <div className="row">
            {flip === undefined ? (
              <Button
                variant="primary"
                icon="bolt"
                onClick={() => onFlip(Math.floor(Math.random() * bits))}
              >
                Flip a bit
              </Button>
            ) : (
              <Button onClick={() => onFlip(undefined)}>Put it back</Button>
            )}
            <span className={flip === undefined ? 'value-note no-print' : 'value-note'}>
              {flip === undefined ? 'or click one below' : `Bit ${formatCount(flip)} is flipped`}
            </span>
          </div>
          <BitField
            bytes={received}
            role="public"
            height={bits > 1000 ? 96 : 64}
            label={`The ${formatCount(bits)} bits of the ciphertext`}
            marked={flip}
            onPick={(bit) => onFlip(bit === flip ? undefined : bit)}
          />
          <Bytes
            label="ciphertext"
            name={null}
            role="public"
            bytes={received}
            preview={10}
            highlight={flip === undefined ? undefined : [flip >> 3]}
          />
        </section>
      </OnPage>

      <OnPage slides={[2]}>
        <section className="act act-decapsulate">
          {wrong.length === 0
            ? heading(3, 'Alice recovers it', 'decapsulate')
            : heading(3, 'Alice tries to recover it', 'decapsulate', text.garbled)}
          <EntryValue
            entry={recovered}
            q={q}
            label={`recovered ${story.message}`}
            name={<var>{story.message}</var>}
            role="secret"
            height={28}
            highlight={wrong}
            note={
              wrong.length === 0
                ? 'the same as Bob’s'
                : `unlike Bob’s in ${formatCount(wrong.length)} of ${formatCount(recovered.value.length)} places`
            }
          />
          <Verdict>
            <Checks entries={decapsulate.entries} />
          </Verdict>
        </section>
      </OnPage>

      <OnPage slides={[3]}>
        <Outcome exchange={exchange} />
      </OnPage>
    </div>
  );
}

function Outcome({ exchange: { encapsulate, decapsulate } }: { exchange: Exchange }): ReactNode {
  const { valid, sharedSecret: alice } = decapsulate;
  const bob = encapsulate.sharedSecret;
  const same = alice !== null && differences(alice, bob).length === 0;
  const verdict =
    text.VERDICTS[same ? 'agreed' : !alice ? 'refused' : valid ? 'diverted' : 'rejected'];
  return (
    <div className="outcome">
      {!alice ? (
        <p className="muted">Alice has no secret.</p>
      ) : (
        <Bytes label="Alice’s secret" role="secret" bytes={alice} />
      )}
      <Verdict>
        <div className={`agreement ${same ? 'tone-good' : 'tone-bad'}`} role="status">
          <strong>
            <Icon name={same ? 'check' : 'cross'} /> {verdict.title}
          </strong>
          {verdict.detail}
        </div>
      </Verdict>
      <Bytes label="Bob’s secret" role="secret" bytes={bob} />
    </div>
  );
}
