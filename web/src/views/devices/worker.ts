import { serve } from '../../shared/worker/serve.ts';
import { playStory } from './middle/story.ts';
import { makeKey, openReply, sealReply } from './sealing.ts';

const api = { makeKey, sealReply, openReply, playStory };
export type Api = typeof api;
serve(api);
