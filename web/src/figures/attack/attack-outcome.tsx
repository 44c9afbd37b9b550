import type { SecretKey } from 'ntru-playground/lab';
import type { ReactNode } from 'react';
import { Figure } from '../../shared/page/figure.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { Polynomial } from '../../shared/values/polynomial.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { Verdict } from '../../shared/worker/result.tsx';
import type { Attack, ShortVector, Target } from './break-key.ts';
import { FRESH_MESSAGES, outcomeOf } from './outcome.ts';
import * as text from './text.ts';

/** The sign and the power of x that turn `owner` into `found` by rotation, if any do. */
function rotation(owner: number[], found: number[]): { sign: number; power: number } | undefined {
  const n = owner.length;
  return [1, -1]
    .flatMap((sign) => owner.map((_, power) => ({ sign, power })))
    .find(({ sign, power }) => owner.every((c, i) => sign * c === found[(i + power) % n]));
}

export function Conclusion(props: {
  attack: Attack;
  target: Target;
  timeLimit: number;
}): ReactNode {
  const { attack, target, timeLimit } = props;
  const { title, body } = text.verdict(attack, timeLimit);
  return (
    <Verdict>
      <Notice tone={outcomeOf(attack) === 'broken' ? 'good' : 'warning'} title={title}>
        <Inline text={body} />
        {attack.foldP !== target.foldP && (
          <p>
            <Inline text={text.otherConvention(attack.foldP)} />
          </p>
        )}
      </Notice>
    </Verdict>
  );
}

function KeyLoot({ attack, found }: { attack: Attack; found: SecretKey }): ReactNode {
  const { decrypted, decrypts, owner, message } = attack;
  const turned = owner && rotation(owner.f, found.f);
  const wrong = message && [...message.keys()].filter((i) => message[i] !== decrypted![i]);
  const doubtful = wrong ? wrong.length > 0 : decrypts < FRESH_MESSAGES;
  const note = text.compared(wrong?.length, decrypts);
  return (
    <>
      <Polynomial
        label="Recovered f"
        role="secret"
        coefficients={found.f}
        note={turned && <Inline text={text.rotated(turned)} />}
      />
      <Polynomial label="Recovered g" role="secret" coefficients={found.g} />
      <Polynomial
        label="Decrypted message"
        role="secret"
        coefficients={decrypted!}
        highlight={wrong}
        note={doubtful ? <strong className="misread">{note}</strong> : note}
      />
    </>
  );
}

function VectorLoot({ attack, vector }: { attack: Attack; vector: ShortVector }): ReactNode {
  const { f, g, divisor, product, possible } = vector;
  const isSent = (candidate: number[]) => attack.message?.every((c, i) => c === candidate[i]);
  return (
    <>
      <Polynomial label="The short vector’s f" role="secret" coefficients={f} />
      <Polynomial label="The short vector’s g" role="secret" coefficients={g} />
      <Polynomial
        label={`${divisor} times the message, modulo ${attack.p}`}
        role="secret"
        coefficients={product}
        note={vector.reveals < FRESH_MESSAGES && text.unlessWrapped}
      />
      {possible?.map((candidate, i) => (
        <Polynomial
          key={i}
          label={`Candidate ${i + 1}`}
          role="secret"
          coefficients={candidate}
          note={[i === vector.likeliest && text.likeliest, isSent(candidate) && text.compared(0, 0)]
            .filter(Boolean)
            .join('; ')}
        />
      ))}
    </>
  );
}

/** What the attacker saw and worked out, beside what the owner and the sender had. */
export function Loot({ attack, target }: { attack: Attack; target: Target }): ReactNode {
  const { q } = target;
  const { h, e, key, vector, owner, message } = attack;
  return (
    <Figure
      name="recovered"
      working={async () => (await import('./working.ts')).recoveredWorking(attack, target)}
      sentence={text.lootSentence}
      title="What the attacker has"
      caption={owner && text.notSecret}
    >
      <div className="columns loot unnumbered">
        <Polynomial label="Public key h" role="public" coefficients={h} modulus={q} />
        <Polynomial label="Intercepted ciphertext e" role="public" coefficients={e} modulus={q} />
        {vector ? (
          <VectorLoot {...{ attack, vector }} />
        ) : (
          key && <KeyLoot attack={attack} found={key} />
        )}
        {(vector ?? key) && message && (
          <Polynomial label="The message that was sent" coefficients={message} />
        )}
      </div>
    </Figure>
  );
}
