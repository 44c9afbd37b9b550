import './product.css';
import type { Product, ProductNode } from 'ntru-playground/teach';
import { useLayoutEffect, useMemo, useRef, type ReactNode, type RefObject } from 'react';
import { Stepper, type Playback, type Step } from '../../shared/steps/stepper.tsx';
import { Button } from '../../shared/controls/buttons.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import { recursion } from './text.ts';
import { Flow } from './flow.tsx';
import { karatsubaSteps } from './karatsuba-steps.tsx';
import type { Opener } from './node.tsx';
import { nttSteps } from './ntt-steps.tsx';
import { piecesOf } from './pieces.ts';
import { levelsOf, RecursionTree } from './recursion-tree.tsx';
import { foldSteps, productFormSteps, resultSteps } from './ring-steps.tsx';
import { schoolbookSteps } from './schoolbook-steps.tsx';
import { title } from './step-text.ts';
import { algorithmNames } from './names.ts';
import { toeplitzSteps } from './toeplitz-steps.tsx';
import { toomSteps } from './toom-steps.tsx';

function nodeSteps(node: ProductNode, isRoot: boolean, opener: Opener): Step[] {
  switch (node.kind) {
    case 'schoolbook':
      return schoolbookSteps(node);
    case 'toom':
      return toomSteps(node, opener);
    case 'toeplitz':
      return toeplitzSteps(node, isRoot, opener);
    case 'ntt':
      return nttSteps(node);
    default:
      return karatsubaSteps(node, opener);
  }
}

export function stepsOf(product: Product, opener: Opener): Step[] {
  const { trace } = product;
  if (trace.algorithm === 'product-form')
    return [...productFormSteps(trace), ...resultSteps(product)];
  const isRoot = trace.path.length === 0;
  const steps = nodeSteps(trace.nodes.at(-1)!, isRoot, opener);
  return isRoot ? [...steps, ...foldSteps(trace), ...resultSteps(product)] : steps;
}

interface ProductFigureProps extends Playback {
  /** What `teaching.multiply` returned. */
  product: Product;
  /** Asks for the product again with another `path`. Without it the recursion is not offered. */
  onOpen?: (path: number[]) => void;
}

/** A button that changes the level may vanish with its level. The step slider then takes its focus. */
function useFocusKept(level: string): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const shown = useRef(level);
  useLayoutEffect(() => {
    if (shown.current !== level && document.activeElement === document.body)
      root.current!.querySelector<HTMLElement>('.transport input')!.focus();
    shown.current = level;
  }, [level]);
  return root;
}

/** A product step by step, by whichever algorithm made its trace. */
export function ProductFigure({ product, onOpen, ...playback }: ProductFigureProps): ReactNode {
  const { trace } = product;
  const recursive = trace.algorithm === 'product-form' ? undefined : trace;
  const steps = useMemo(() => {
    const opener: Opener = (i) =>
      onOpen && <Button onClick={() => onOpen([...recursive!.path, i])}>Open this product</Button>;
    return stepsOf(product, opener);
  }, [product, recursive, onOpen]);

  const pieces = useMemo(() => recursive && piecesOf(recursive.nodes.at(-1)!), [recursive]);
  const root = useFocusKept(recursive?.path.join() ?? '');

  const depth = recursive?.path.length ?? 0;
  const method = depth === 0 ? trace.algorithm : (recursive!.plan[depth] ?? 'schoolbook');
  const length = recursive?.nodes.at(-1)!.b.length ?? trace.n;
  const heading = title(algorithmNames[method], trace, length, depth);
  return (
    <div ref={root} className="stack">
      <Stepper
        name="product"
        working={async () =>
          (await import('./working/working.ts')).productWorking(product, heading, playback.position)
        }
        title={heading}
        steps={steps}
        overview={({ position }) =>
          pieces && (
            <OnPage slides={steps[position]!.stage === 'Result' ? [] : [0]}>
              <Flow {...{ pieces, position }} />
            </OnPage>
          )
        }
        {...playback}
      />
      {onOpen && recursive && recursive.nodes[0]!.children.length > 0 && (
        <Figure
          name="recursion"
          working={async () =>
            (await import('./working/recursion.ts')).recursionWorking(levelsOf(recursive))
          }
          sentence={recursion}
          title="The recursion"
        >
          <RecursionTree trace={recursive} path={recursive.path} onOpen={onOpen} />
        </Figure>
      )}
    </div>
  );
}
