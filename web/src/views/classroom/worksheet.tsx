import './classroom.css';
import type { ReactNode } from 'react';
import { CopyButton } from '../../shared/controls/copy-button.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { stageSentence } from './text.ts';
import { OnPage } from '../../shared/present/staged.tsx';
import { Formula } from '../../shared/text/formula.tsx';
import { Polynomial } from '../../shared/values/polynomial.tsx';
import { orderedTex } from '../../shared/algebra/notation.ts';
import { exportPolynomial, type Format } from './export.ts';
import type { Conventions } from '../../figures/textbook/presets.ts';
import { definitionTex, stagesOf } from '../../figures/textbook/values.ts';
import type { Solution } from '../../figures/textbook/worker.ts';

const MOST_TERMS = 17;

interface WorksheetProps extends Pick<Conventions, 'order' | 'residues'> {
  solution: Solution;
  format: Format;
}

/** Every value that the inputs determine, as coefficients and as a sum. */
export function Worksheet({ solution, order, residues, format }: WorksheetProps): ReactNode {
  const { scheme, wrapped, inputs, decrypted, trace } = solution;
  const misread =
    trace.decrypts === false
      ? [...decrypted!.keys()].filter((i) => (decrypted![i]! - inputs.m![i]!) % scheme.p !== 0)
      : [];
  const marks: Record<string, number[]> = { a: wrapped ?? [], decrypted: misread };

  const stages = stagesOf(solution, residues);
  const sections = stages.map(({ title, values }, slide) => (
    <OnPage key={title} slides={[slide]}>
      <section className="worksheet-stage">
        <h2 className="no-present">{title}</h2>
        {values.map((value) => (
          <div key={value.label} className="worksheet-value named-rows">
            <Polynomial
              label={value.label}
              name={<Formula tex={definitionTex(value)} />}
              role={value.role}
              note={value.note}
              coefficients={value.coefficients}
              highlight={marks[value.label]}
            />
            <div className="worksheet-sum no-present">
              <Formula tex={orderedTex(value.coefficients, order, MOST_TERMS)} />
              <CopyButton
                className="no-print"
                aria-label={`Copy ${value.label}`}
                text={() => exportPolynomial(value.coefficients, format, order)}
              />
            </div>
          </div>
        ))}
      </section>
    </OnPage>
  ));
  return (
    <Figure
      name="worksheet"
      slides={stages.map(({ title }) => stageSentence(title, scheme))}
      working={async () =>
        (await import('../../figures/textbook/working.ts')).textbookWorking(solution, {
          order,
          residues,
        })
      }
    >
      {sections}
    </Figure>
  );
}
