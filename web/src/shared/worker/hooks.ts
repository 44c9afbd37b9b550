import { hashKey, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Arguments, Result, WorkerBridge } from './bridge.ts';
import type { Progress } from './serve.ts';

/** What `<WorkStatus>` shows. */
export interface Work {
  pending: boolean;
  cancelled: boolean;
  error: Error | null;
  progress?: Progress;
  cancel: () => void;
  retry: () => void;
}

export interface Computed<Args, Data> extends Work {
  /** The last good result. It stays while a newer one is pending, has failed or is disabled. */
  data?: Data;
  /** The arguments that gave `data`. Label the picture from these, never from the inputs. */
  args?: Args;
  /** Whether `data` answers other arguments than the present ones. */
  stale: boolean;
}

/** Computes `name(...args)` in the worker whenever `args`, JSON data, change. Null pauses it. */
export function useComputed<Api, Name extends keyof Api & string>(
  bridge: WorkerBridge<Api>,
  name: Name,
  args: Arguments<Api[Name]> | null,
): Computed<Arguments<Api[Name]>, Result<Api[Name]>> {
  const client = useQueryClient();
  const queryKey = [bridge.id, name, args];
  const [report, setReport] = useState<{ key: string; progress: Progress }>();
  const query = useQuery({
    queryKey,
    queryFn: async ({ signal }) => {
      const onProgress = (progress: Progress): void =>
        setReport({ key: hashKey(queryKey), progress });
      return { args: args!, data: await bridge.call(name, args!, { signal, onProgress }) };
    },
    enabled: args !== null,
    staleTime: Infinity,
    gcTime: 20_000,
    retry: false,
    refetchOnWindowFocus: false,
    networkMode: 'always',
    structuralSharing: false,
  });
  const [lastGood, setLastGood] = useState(query.data);
  if (query.data && query.data !== lastGood) setLastGood(query.data);

  return {
    ...(query.data ?? lastGood),
    stale: !query.data && lastGood !== undefined,
    pending: query.isFetching,
    cancelled: args !== null && query.isPending && !query.isFetching,
    error: query.error,
    progress: query.isFetching && report?.key === hashKey(queryKey) ? report.progress : undefined,
    cancel: () => void client.cancelQueries({ queryKey, exact: true }),
    retry: () => {
      // A worker remembers a failed import, so only a new one can try it again.
      if (query.error) bridge.restart();
      void query.refetch();
    },
  };
}

export interface Task<Args extends unknown[], Data> extends Work {
  /** The result of the latest run, once it has finished. */
  data?: Data;
  args?: Args;
  run: (...args: Args) => void;
}

/** For work that a button starts. Nothing is cached; a new run, or leaving, cancels the old one. */
export function useTask<Api, Name extends keyof Api & string>(
  bridge: WorkerBridge<Api>,
  name: Name,
): Task<Arguments<Api[Name]>, Result<Api[Name]>> {
  type Args = Arguments<Api[Name]>;
  type State = Partial<Omit<Task<Args, Result<Api[Name]>>, 'run' | 'cancel' | 'retry'>>;
  const [state, setState] = useState<State>({});
  const controller = useRef<AbortController>(undefined);
  useEffect(() => () => controller.current?.abort(), []);

  function run(...args: Args): void {
    controller.current?.abort();
    const { signal } = (controller.current = new AbortController());
    const show = (next: State): void => {
      if (!signal.aborted) setState({ args, ...next });
    };
    show({ pending: true });
    bridge
      .call(name, args, { signal, onProgress: (progress) => show({ pending: true, progress }) })
      .then(
        (data) => show({ data }),
        (error: Error) => show({ error }),
      );
  }

  return {
    pending: false,
    cancelled: false,
    error: null,
    ...state,
    run,
    cancel: () => {
      controller.current?.abort();
      setState((old) => (old.pending ? { ...old, pending: false, cancelled: true } : old));
    },
    retry: () => {
      if (state.error) bridge.restart();
      if (state.args) run(...state.args);
    },
  };
}
