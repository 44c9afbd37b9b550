// The parts of the transport that a drag leaves alone, and that its frames therefore skip.
import { memo, type ReactNode } from 'react';
import { IconButton } from '../controls/buttons.tsx';

export type Action = 'first' | 'back' | 'play' | 'forward' | 'last';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

interface StepButtonsProps {
  playing: boolean;
  atStart: boolean;
  atEnd: boolean;
  act: (action: Action) => void;
}

export function PlayButton({ playing, act }: Pick<StepButtonsProps, 'playing' | 'act'>): ReactNode {
  return (
    <IconButton
      variant="primary"
      icon={playing ? 'pause' : 'play'}
      label={playing ? 'Pause' : 'Play'}
      onClick={() => act('play')}
    />
  );
}

export const StepButtons = memo(function StepButtons(props: StepButtonsProps): ReactNode {
  const { playing, atStart, atEnd, act } = props;
  const button = (action: Action, label: string, spent: boolean): ReactNode => (
    <IconButton icon={action} label={label} aria-disabled={spent} onClick={() => act(action)} />
  );
  return (
    <div className="transport-buttons">
      {button('first', 'First', atStart)}
      {button('back', 'Back', atStart)}
      <PlayButton playing={playing} act={act} />
      {button('forward', 'Forward', atEnd)}
      {button('last', 'Last', atEnd)}
    </div>
  );
});

export const SpeedField = memo(function SpeedField({
  speed,
  onChange,
}: {
  speed: number;
  onChange: (speed: number) => void;
}): ReactNode {
  return (
    <select
      aria-label="Speed"
      value={speed}
      onChange={(event) => onChange(Number(event.target.value))}
    >
      {SPEEDS.map((factor) => (
        <option key={factor} value={factor}>
          {factor}×
        </option>
      ))}
    </select>
  );
});
