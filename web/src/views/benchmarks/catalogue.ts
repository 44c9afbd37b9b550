// The result files that ship with the app: whichever are in these two folders when it is built.
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ResultsFile } from '../../../../benches/format.ts';
import { figuresOf, PLATFORM_NAMES, type Figure } from './figures.ts';

const reference = import.meta.glob<ResultsFile>('../../../../benches/results/*.json', {
  import: 'default',
  eager: true,
});
const published = import.meta.glob<ResultsFile>('../../../../benches/published/*.json', {
  import: 'default',
});

function inPlatformOrder(files: ResultsFile[]): ResultsFile[] {
  const order = [...PLATFORM_NAMES.keys()];
  const rank = ({ platform }: ResultsFile): number =>
    order.includes(platform) ? order.indexOf(platform) : order.length;
  return files.toSorted((a, b) => rank(a) - rank(b));
}

export const referenceFigures = inPlatformOrder(Object.values(reference)).flatMap((file) =>
  figuresOf(file, 'reference'),
);

export function usePublishedFigures(): UseQueryResult<Figure[]> {
  return useQuery({
    queryKey: ['published figures'],
    queryFn: async () => {
      const files = await Promise.all(Object.values(published).map((load) => load()));
      return inPlatformOrder(files).flatMap((file) => figuresOf(file, 'published'));
    },
    staleTime: Infinity,
    networkMode: 'always',
  });
}
