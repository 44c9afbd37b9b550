import '../../shared/steps/stepper.css';
import type { ReactNode } from 'react';
import { Inline } from '../../shared/text/prose.tsx';
import { Sentence } from '../../shared/present/staged.tsx';

/** The sentence that says what a picture shows. */
export function Headline({ text }: { text: string }): ReactNode {
  return (
    <Sentence className="step-text part-headline">
      <Inline text={text} />
    </Sentence>
  );
}
