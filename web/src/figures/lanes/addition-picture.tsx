import type { CSSProperties, ReactNode } from 'react';
import { Handle } from '../../shared/drawing/handle.tsx';
import { clamp } from '../../shared/drawing/scale.ts';
import { additionCount, type Addition } from './addition.ts';
import { DRAG_SIGN, Knob } from '../../shared/drawing/knob.tsx';
import * as text from './text.ts';
import { wordSizeNames, wordSizes, type WordSizeName } from './word-sizes.ts';

/** The middle of each part, in pixels from the top. */
const y = { bracket: 30, number: 53, top: 84, bottom: 128, adder: 176, sums: 224, knob: 262 };
const ROW = 36;
const MARGIN = 12;
export const additionHeight = 296;

interface AdditionPictureProps {
  width: number;
  addition: Addition;
  word: WordSizeName;
  lane: number;
  position: number;
  onWord: (word: WordSizeName) => void;
  onLane: (lane: number) => void;
}

export function AdditionPicture(props: AdditionPictureProps): ReactNode {
  const { width, addition, word, lane, position, onWord, onLane } = props;
  const perWord = wordSizes[word].holds.product;
  const pitch = (width - MARGIN) / additionCount;
  const gap = Math.min(5, pitch / 12);
  const span = perWord * pitch - 2 * gap;
  const cell = span / perWord;
  const leftOf = (register: number): number => MARGIN + register * perWord * pitch + gap;
  const laneX = leftOf(Math.floor(lane / perWord)) + ((lane % perWord) + 0.5) * cell;
  // Bare lane numbers would read as data, so a narrow picture names only the lane that is followed.
  const namesAll = cell > 48;
  const bandTop = y.number + (namesAll ? -10 : 9);
  const fontSize = clamp(0.58 * pitch, 11, 21);

  function register(index: number): ReactNode {
    const columns = Array.from({ length: perWord }, (_, offset) => index * perWord + offset);
    const numbers = (values: number[], at: number): ReactNode =>
      columns.map((column, offset) => (
        <text key={column} x={(offset + 0.5) * cell} y={at} fontSize={fontSize}>
          {values[column]}
        </text>
      ));
    const falling = (from: number): CSSProperties =>
      ({ '--fall': `${y.adder - from}px` }) as object;
    const state = index === position ? 'running' : index < position ? 'done' : 'waiting';
    const name = text.instructionName(index + 1, perWord, span);
    return (
      <g key={`${word} ${index}`} className={state} transform={`translate(${leftOf(index)})`}>
        {columns.map((column, offset) => (
          <g
            key={column}
            className={column === lane ? 'followed' : undefined}
            transform={`translate(${offset * cell})`}
            onPointerDown={() => onLane(column)}
          >
            <rect
              className="lane-band"
              x={1}
              y={bandTop}
              width={cell - 2}
              height={y.knob - 8 - bandTop}
              rx={4}
            />
            {perWord > 1 && (namesAll || column === lane) && (
              <text className="lane-number" x={cell / 2} y={y.number}>
                lane {offset}
              </text>
            )}
            <path
              className="lane-arrow"
              d={`M${cell / 2} ${y.bottom + ROW / 2}V${y.sums - ROW / 2 - 2}m-4 -6l4 6l4 -6`}
            />
          </g>
        ))}
        <g className="lane-registers">
          {[y.top, y.bottom, y.sums].map((at) => (
            <g key={at} transform={`translate(0 ${at - ROW / 2})`}>
              <rect className="register-box" width={span} height={ROW} rx={5} />
              <path
                className="register-walls"
                d={columns
                  .slice(1)
                  .map((_, wall) => `M${(wall + 1) * cell} 0v${ROW}`)
                  .join('')}
              />
            </g>
          ))}
          {numbers(addition.top, y.top)}
          {numbers(addition.bottom, y.bottom)}
          {state === 'running' && (
            <g aria-hidden>
              <g className="falls" style={falling(y.top)}>
                {numbers(addition.top, y.top)}
              </g>
              <g className="falls" style={falling(y.bottom)}>
                {numbers(addition.bottom, y.bottom)}
              </g>
            </g>
          )}
          {state !== 'waiting' && (
            <g className="sums" style={falling(y.sums)}>
              {numbers(addition.sums, y.sums)}
            </g>
          )}
          <g className="adder">
            <rect y={y.adder - 13} width={span} height={26} rx={13} />
            <text x={span / 2} y={y.adder}>
              {name}
            </text>
          </g>
        </g>
      </g>
    );
  }

  const end = leftOf(0) + span;
  const wordIndex = wordSizeNames.indexOf(word);
  function dragWord(x: number): void {
    const distance = (name: WordSizeName): number =>
      Math.abs(MARGIN + wordSizes[name].holds.product * pitch - x);
    const nearest = wordSizeNames.toSorted((a, b) => distance(a) - distance(b))[0]!;
    if (nearest !== word) onWord(nearest);
  }
  return (
    <g className="addition">
      <text className="sign" x={3} y={y.bottom} fontSize={fontSize}>
        +
      </text>
      <text className="sign" x={3} y={y.sums} fontSize={fontSize}>
        =
      </text>
      {Array.from({ length: additionCount / perWord }, (_, index) => register(index))}
      <path className="bracket" d={`M${leftOf(0)} ${y.bracket + 8}v-8H${end}`} />
      <text className="callout" x={Math.max(leftOf(0) + span / 2, 135)} y={y.bracket - 20}>
        {text.registerNames[word]}
      </text>
      <Handle
        x={end}
        y={y.bracket}
        label="Lanes in a register"
        range={{ value: perWord, min: 1, max: additionCount }}
        onDrag={dragWord}
        onNudge={(right, up) => onWord(wordSizeNames[wordIndex + right + up] ?? word)}
      >
        {DRAG_SIGN}
      </Handle>
      <Knob
        x={laneX}
        y={y.knob}
        label="Lane to follow"
        value={lane}
        max={additionCount - 1}
        valueAt={(x) => Math.floor((x - MARGIN) / pitch)}
        onChange={onLane}
      >
        ↑
      </Knob>
      <text className="callout" x={clamp(laneX, 135, width - 135)} y={y.knob + 24}>
        {text.laneMeaning(perWord)}
      </text>
    </g>
  );
}
