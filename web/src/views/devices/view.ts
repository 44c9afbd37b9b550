import type { ViewInfo } from '../../shared/page/view-info.ts';

export default {
  path: '/devices',
  title: 'Devices',
  summary: 'Send a real secret message between two phones, with no server.',
  order: 65,
} satisfies ViewInfo;
