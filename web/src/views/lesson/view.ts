import type { ViewInfo } from '../../shared/view-info.ts';

export default {
  path: '/lesson',
  title: 'Lesson',
  summary: 'A guided path from “why a KEM?” to four processors, with a question at each stop.',
  order: 60,
} satisfies ViewInfo;
