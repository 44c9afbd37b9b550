import { playStory } from '../../web/src/views/devices/middle/story.ts';
import { fingerprintWorking } from '../../web/src/views/devices/middle/working.ts';
import { describeWorkings } from './harness.ts';

describeWorkings('devices', async () => [fingerprintWorking(await playStory('1'))]);
