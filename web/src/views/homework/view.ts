import type { ViewInfo } from '../../shared/page/view-info.ts';

export default {
  path: '/homework',
  title: 'Homework',
  summary: 'Practise with each line checked, or make a different sheet for each student.',
  order: 55,
} satisfies ViewInfo;
