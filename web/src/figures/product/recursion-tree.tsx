import type { ReactNode } from 'react';
import { Icicle, type IcicleNode } from '../../shared/algebra/icicle.tsx';
import { plural } from '../../shared/algebra/notation.ts';
import { Button } from '../../shared/controls/buttons.tsx';
import { childName } from './pieces.ts';
import type { RecursiveTrace } from './ring-steps.tsx';

const MOST_BOXES = 81;

function shapeOf(method: string): { ways: number; children: number } {
  const ways = Number(/^toom(\d)/.exec(method)?.[1] ?? 2);
  return { ways, children: 2 * ways - 1 };
}

/** How many products there are at each depth, and how long they are. The whole one is first. */
export function levelsOf({ n, plan }: RecursiveTrace): { count: number; length: number }[] {
  const levels = [{ count: 1, length: n }];
  for (const { ways, children } of plan.map(shapeOf)) {
    const { count, length } = levels.at(-1)!;
    levels.push({ count: count * children, length: Math.ceil(length / ways) });
  }
  return levels;
}

interface RecursionTreeProps {
  trace: RecursiveTrace;
  path: readonly number[];
  onOpen: (path: number[]) => void;
}

/** Every small product of a recursive method, and the way down to any of them. */
export function RecursionTree({ trace, path, onOpen }: RecursionTreeProps): ReactNode {
  let [paths, length]: [number[][], number] = [[[]], trace.n];
  let count = 1;
  const box = (to: number[], i: number): IcicleNode => ({
    left: i / count,
    width: 1 / count,
    text: count === 1 ? plural(length, 'coefficient') : String(length),
    state: to.some((index, depth) => index !== path[depth])
      ? undefined
      : to.length === path.length
        ? 'current'
        : 'passed',
    onPick: () => onOpen(to),
  });
  const levels = [paths.map(box)];
  for (const level of levelsOf(trace).slice(1)) {
    const children = level.count / count;
    ({ count, length } = level);
    if (count > MOST_BOXES) continue;
    paths = paths.flatMap((to) => Array.from({ length: children }, (_, i) => [...to, i]));
    levels.push(paths.map(box));
  }
  const summary = `${plural(count, 'small product')} of ${plural(length, 'coefficient')}`;
  const node = trace.nodes.at(-1)!;

  return (
    <div className="recursion">
      <Icicle label={`The recursion ends in ${summary}`} levels={levels} />
      <div className="row">
        <span className="muted">{summary} in all.</span>
        {path.length > 0 && (
          <>
            <strong>
              Inside {path.map((i, depth) => childName(trace.nodes[depth]!, i)).join(' › ')}
            </strong>
            <Button icon="back" onClick={() => onOpen(path.slice(0, -1))}>
              Up a level
            </Button>
          </>
        )}
        {node.children.length > 0 && (
          <div className="stages no-print" role="group" aria-label="Open a small product">
            <span className="muted">Open</span>
            {node.children.map((_, i) => (
              <button key={i} type="button" onClick={() => onOpen([...path, i])}>
                {childName(node, i)}
              </button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
