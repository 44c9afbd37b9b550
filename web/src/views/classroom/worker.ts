import type { Settings } from '../../figures/textbook/presets.ts';
import { serve } from '../../shared/worker/serve.ts';
import { getTeaching } from '../../shared/worker/teaching.ts';
import type { State } from './address.ts';
import { seededExercise, type SeededExercise } from './seeded-exercise.ts';

const api = {
  exercise: async (
    settings: Settings,
    asked: State['task'],
    seed: string,
  ): Promise<SeededExercise> => seededExercise(await getTeaching(), settings, asked, seed),
};

export type Api = typeof api;
serve(api);
