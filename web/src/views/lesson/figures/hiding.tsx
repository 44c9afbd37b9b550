import type { ReactNode } from 'react';
import { CheckboxField } from '../../../shared/controls/fields.tsx';
import { Formula } from '../../../shared/text/formula.tsx';
import { Figure } from '../../../shared/page/figure.tsx';
import { Inline } from '../../../shared/text/prose.tsx';
import { hidingSentence } from '../figure-text.ts';
import { Polynomial } from '../../../shared/values/polynomial.tsx';
import { Result } from '../../../shared/worker/result.tsx';
import { definitionTex, stagesOf } from '../../../figures/textbook/values.ts';
import type { FigureProps } from '../address.ts';
import { SeedControls } from './seed-controls.tsx';
import { useTextbook } from './use-textbook.ts';

const SHOWN = ['h', 'm', 'r', 'e'];

export default function Hiding({ state, update }: FigureProps): ReactNode {
  const work = useTextbook(32, state.seed, state.blind ? {} : { r: [0] });
  const values = work.data && stagesOf(work.data, 'centred').flatMap((stage) => stage.values);
  return (
    <>
      <Result main work={work}>
        {values && (
          <Figure
            name="hiding"
            working={async () => (await import('../working.ts')).hidingWorking(work.data!)}
            sentence={<Inline text={hidingSentence} />}
          >
            <div className="lesson-rows named-rows">
              {values
                .filter(({ label }) => SHOWN.includes(label))
                .map(({ label, role, note, coefficients, ...value }) => (
                  <Polynomial
                    key={label}
                    {...{ label, role, note, coefficients }}
                    name={<Formula tex={label === 'h' ? value.symbol : definitionTex(value)} />}
                  />
                ))}
            </div>
          </Figure>
        )}
      </Result>
      <SeedControls {...{ state, update }}>
        <CheckboxField
          label="Use a random r"
          value={state.blind}
          onChange={(blind) => update({ blind })}
        />
      </SeedControls>
    </>
  );
}
