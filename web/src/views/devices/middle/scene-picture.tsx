import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../shared/controls/icon.tsx';
import { groupsOf } from '../formats/fingerprint.ts';
import { KEY_NAMES, NAMES, type Passage, type Person, type Phone, type Scene } from './scenes.ts';
import type { Story } from './story.ts';

type Fingerprints = Story['fingerprints'];

const PEOPLE: Person[] = ['alice', 'mallory', 'bob'];
const ICONS: Record<Passage['what'], IconName> = {
  invitation: 'key',
  reply: 'secret',
  voice: 'speech',
  theft: 'key',
};

/** Three phones, and below them what has passed between them. A colour is one key pair. */
export function ScenePicture(props: { scene: Scene; fingerprints: Fingerprints }): ReactNode {
  const { scene, fingerprints } = props;
  const comparing = scene.passages.at(-1)!.what === 'voice';
  return (
    <div className="middle-scene">
      {PEOPLE.map((person) => (
        <PhonePicture
          key={person}
          {...{ person, fingerprints, ...scene.phones[person] }}
          heard={comparing ? fingerprints.alice : undefined}
        />
      ))}
      <ol className="passages" aria-label="What was sent">
        {scene.passages.map((passage, i) => (
          <PassagePicture key={`${i} ${passage.label}`} row={i + 1} {...passage} />
        ))}
      </ol>
    </div>
  );
}

interface PhoneProps extends Phone {
  person: Person;
  fingerprints: Fingerprints;
  /** A fingerprint that is being read aloud. The digits that differ from it are marked. */
  heard?: string;
}

function PhonePicture({
  person,
  fingerprints,
  heard,
  secret,
  shows,
  message,
}: PhoneProps): ReactNode {
  return (
    <div className="phone" role="group" aria-label={`${NAMES[person]}’s phone`}>
      <strong className="phone-name">{NAMES[person]}</strong>
      {shows && (
        <div className="phone-digits" data-owner={shows}>
          {groupsOf(fingerprints[shows]).map((group, i) => (
            <span key={i}>
              {[...group].map((digit, j) =>
                heard && heard[4 * i + j] !== digit ? <mark key={j}>{digit}</mark> : digit,
              )}{' '}
            </span>
          ))}
        </div>
      )}
      {message && (
        <div className={message.harm ? 'phone-message tone-bad' : 'phone-message'}>
          <small>{message.text === null ? 'tries the reply' : message.verb}</small>{' '}
          {message.text === null ? <em>It does not open</em> : `“${message.text}”`}
        </div>
      )}
      {secret && (
        <div className="phone-secret" data-owner={secret}>
          <Icon name="key" />
          {KEY_NAMES[secret]} secret&nbsp;key
        </div>
      )}
    </div>
  );
}

function PassagePicture({
  from,
  to,
  what,
  owner,
  label,
  row,
}: Passage & { row: number }): ReactNode {
  // The grid has six columns, so that each person's line falls between two of them.
  const [start, end] = [from, to].map((person) => 2 * PEOPLE.indexOf(person) + 2) as [
    number,
    number,
  ];
  return (
    <li
      style={{ gridRow: row, gridColumn: `${Math.min(start, end)} / ${Math.max(start, end)}` }}
      data-owner={what === 'voice' ? undefined : owner}
      data-what={what}
      data-leftward={end < start}
    >
      <span className="visually-hidden">
        From {NAMES[from]} to {NAMES[to]}, {what}:{' '}
      </span>
      <span className="passage-label">
        <Icon name={ICONS[what]} />
        {label}
      </span>
    </li>
  );
}
