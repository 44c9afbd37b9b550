import type { ReactNode } from 'react';
import { TextField } from '../../../shared/controls/fields.tsx';
import { LARGEST_COORDINATE, type PlaneBasis, type Vector } from '../../../shared/lab/plane.ts';
import { Figure } from '../../../shared/page/figure.tsx';
import { Controls } from '../../../shared/page/layout.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { OnPage } from '../../../shared/present/staged.tsx';
import { parseInteger } from '../../../shared/parsing/parse-integer.ts';
import { Inline, Prose } from '../../../shared/text/prose.tsx';
import { Result, Verdict } from '../../../shared/worker/result.tsx';
import { breakIntegerKey, type PublicKey } from './integer-ntru.ts';
import * as text from './text.ts';

interface KeyFigureProps {
  publicKey: PublicKey;
  basis: PlaneBasis;
  shortest: Vector;
  /** As typed. */
  ciphertext: string;
  onType: (ciphertext: string) => void;
}

/** The shortest vector as a secret key of NTRU on whole numbers, and a decryption with it. */
export function KeyFigure({
  publicKey,
  basis,
  shortest,
  ciphertext,
  onType,
}: KeyFigureProps): ReactNode {
  const e = parseInteger(ciphertext.replace(/^\s*[ec]\s*=/, ''));
  const readable = e !== undefined && Math.abs(e) <= LARGEST_COORDINATE;
  const found = breakIntegerKey(publicKey, shortest, readable ? BigInt(e) : undefined);
  const { title, body } = text.keyVerdict(found);
  return (
    <>
      <Result>
        <Figure
          name="integer-key"
          sentence={text.keySentence}
          working={async () =>
            (await import('./working.ts')).integerKeyWorking(publicKey, basis, found)
          }
          title={text.keyTitle}
          caption={text.keyCaption}
        >
          <OnPage>
            <Prose text={text.keyScheme} />
          </OnPage>
          <ol className="prose integer-key">
            {text.keySteps(publicKey, found).map((step) => (
              <li key={step}>
                <Inline text={step} />
              </li>
            ))}
          </ol>
          <Verdict>
            <Notice
              tone={found.flaw || !found.decryption?.valid ? 'warning' : 'good'}
              title={title}
            >
              <Inline text={body} />
            </Notice>
          </Verdict>
        </Figure>
      </Result>
      <Controls>
        <TextField
          label="Ciphertext e"
          hint={text.ciphertextHint}
          error={!readable && ciphertext.trim() && 'Enter a whole number up to 10¹⁵, or nothing.'}
          value={ciphertext}
          onChange={onType}
        />
      </Controls>
    </>
  );
}
