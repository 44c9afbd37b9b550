// Import this first to get a figure's list of steps in Node. These modules need a browser to load.
import { vi } from 'vitest';

vi.mock('../../web/src/shared/address/history.ts', () => ({}));
vi.mock('../../web/src/shared/algebra/heat-map.tsx', () => ({}));
vi.mock('../../web/src/shared/drawing/theme.ts', () => ({}));
