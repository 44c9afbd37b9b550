import { serve } from '../worker/serve.ts';
import { inspect } from './inspect.ts';
import { readKeyFile } from './key-file.ts';

const api = { inspect, readKeyFile };
export type Api = typeof api;
serve(api);
