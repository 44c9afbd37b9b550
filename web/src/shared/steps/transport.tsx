import './transport.css';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { formatCount } from '../text/format.ts';
import { clamp } from '../drawing/scale.ts';
import { Staged } from '../present/staged.tsx';
import { useSlide, useStage } from '../present/stage.ts';
import { isPresenting } from '../address/display.ts';
import { PlayButton, SpeedField, StepButtons, type Action } from './transport-parts.tsx';
import { useSteady } from './use-steady.ts';

interface TransportProps {
  /** From 0 to `count` − 1. */
  position: number;
  count: number;
  onChange: (position: number) => void;
  /** If given, it hears the slider move, and `onChange` hears only where it is let go. */
  onDrag?: (position: number) => void;
  /** Names the slider. */
  label?: string;
  /** At normal speed. By default one a second, or the whole in 20 seconds if that is faster. */
  stepsPerSecond?: number;
  /** The number shown for position 0. */
  firstNumber?: number;
  /** The last position that has a number. Any later one is an afterword, and reads "after 21". */
  lastCounted?: number;
  /** Positions at which the picture changes its layout. A presentation tries these to find its scale. */
  landmarks?: readonly number[];
}

/**
 * Keys go to the transport that has the focus. From a button they go to its figure's first
 * transport, and when nothing has the focus, to the page's first.
 */
function hearsKeys(transport: HTMLElement | null, target: HTMLElement): boolean {
  if (transport?.contains(target)) return target.tagName !== 'SELECT';
  if (target.closest('.transport')) return false;
  const scope = target.matches('body, main')
    ? document
    : target.matches('button') && target.closest('figure');
  return Boolean(scope && scope.querySelector('.transport') === transport);
}

/** It sticks to the top of the window, so put it above what it moves, and in the same parent. */
export function Transport({
  position,
  count,
  onChange,
  onDrag,
  label = 'Step',
  stepsPerSecond = Math.max(1, count / 20),
  firstNumber = 1,
  lastCounted = Math.max(0, count - 1),
  landmarks,
}: TransportProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);

  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = Math.max(0, count - 1);
  if (playing && position >= last) setPlaying(false);

  function seek(target: number): void {
    setPlaying(false);
    const clamped = clamp(target, 0, last);
    if (clamped !== position) onChange(clamped);
  }

  function togglePlay(): void {
    if (!playing && position >= last) onChange(0);
    setPlaying(!playing);
  }

  const act = useSteady((action: Action) => {
    if (action === 'play') togglePlay();
    else seek({ first: 0, back: position - 1, forward: position + 1, last }[action]);
  });

  const presented = useSlide() !== undefined;
  const seekFromStage = useSteady(seek);
  useLayoutEffect(() => {
    if (presented)
      useStage.setState({ steps: { position, count, landmarks, seek: seekFromStage } });
  }, [presented, position, count, landmarks, seekFromStage]);
  useLayoutEffect(() => {
    if (presented) return () => useStage.setState({ steps: undefined });
  }, [presented]);

  const advance = useEffectEvent((steps: number) => {
    // A dialog is about the step that was showing when it opened.
    if (document.querySelector('.dialog[open]')) setPlaying(false);
    else onChange(Math.min(last, position + steps));
  });
  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    let due = 0;
    let frame = requestAnimationFrame(function tick(now) {
      // A hidden tab gets no frames, and must not leap ahead when it returns.
      due += (Math.min(now - before, 250) / 1000) * stepsPerSecond * speed;
      before = now;
      if (due >= 1) advance(Math.floor(due));
      due %= 1;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed, stepsPerSecond]);

  const press = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (isPresenting() || !hearsKeys(root.current, target)) return;
    const stride = event.shiftKey ? 10 : 1;
    const inside = root.current?.contains(target);
    if (event.key === 'ArrowLeft') seek(position - stride);
    else if (event.key === 'ArrowRight') seek(position + stride);
    else if (inside && event.key === 'Home') seek(0);
    else if (inside && event.key === 'End') seek(last);
    else if (event.key === ' ' && target.tagName === 'INPUT') togglePlay();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  // React's onChange is the browser's `input`. Only the browser's `change` marks the end of a drag.
  const release = useSteady((to: number) => onDrag && onChange(to));
  function hearRelease(slider: HTMLInputElement | null): void {
    if (slider) slider.onchange = () => release(slider.valueAsNumber);
  }

  function slide(target: number): void {
    setPlaying(false);
    (onDrag ?? onChange)(target);
  }

  const total = formatCount(lastCounted + firstNumber);
  const place =
    position > lastCounted
      ? `after ${total}`
      : `${formatCount(position + firstNumber)} of ${total}`;
  const controls = (
    <div ref={root} className="transport no-print" role="group" aria-label={`${label} controls`}>
      {presented ? (
        <PlayButton playing={playing} act={act} />
      ) : (
        <StepButtons playing={playing} atStart={position <= 0} atEnd={position >= last} act={act} />
      )}
      <input
        ref={hearRelease}
        type="range"
        aria-label={label}
        aria-valuetext={place}
        min={0}
        max={last}
        value={position}
        onChange={(event) => slide(event.target.valueAsNumber)}
      />
      <span className="transport-count" style={{ minWidth: `${2 * total.length + 3}ch` }}>
        {place}
      </span>
      {!presented && <SpeedField speed={speed} onChange={setSpeed} />}
    </div>
  );
  return presented ? <Staged slot="transport">{controls}</Staged> : controls;
}
