import './middle.css';
import type { ReactNode } from 'react';
import { Section } from '../../../shared/page/layout.tsx';
import { Stepper, type Playback } from '../../../shared/steps/stepper.tsx';
import { Prose } from '../../../shared/text/prose.tsx';
import { useComputed } from '../../../shared/worker/hooks.ts';
import { Result } from '../../../shared/worker/result.tsx';
import { worker } from '../bridge.ts';
import { ScenePicture } from './scene-picture.tsx';
import { caption, paper, scenesOf } from './scenes.ts';

/** Slow enough to read each sentence. */
const STEPS_PER_SECOND = 1 / 7;

export default function MiddleFigure({
  seed,
  ...playback
}: Playback & { seed: string }): ReactNode {
  const work = useComputed(worker, 'playStory', [seed]);
  const story = work.data;
  return (
    <>
      <Result main work={work}>
        {story && (
          <Stepper
            name="middle"
            caption={caption}
            working={async () => (await import('./working.ts')).fingerprintWorking(story)}
            title="Mallory in the middle"
            steps={scenesOf(story).map((scene) => ({
              stage: scene.stage,
              stepsPerSecond: STEPS_PER_SECOND,
              show: () => ({
                text: scene.text,
                picture: <ScenePicture scene={scene} fingerprints={story.fingerprints} />,
              }),
            }))}
            {...playback}
          />
        )}
      </Result>
      <Section title="What the NTRU Prime paper says">
        <Prose text={paper} />
      </Section>
    </>
  );
}
