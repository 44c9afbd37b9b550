import { resolveObjectURL } from 'node:buffer';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download } from './download.ts';

test('a file can still be read minutes after the click, and is freed in the end', async () => {
  const link = { click: vi.fn() };
  vi.useFakeTimers().stubGlobal('document', { createElement: () => link });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());

  download(new File(['text'], 'name.txt'));
  expect(link.click).toHaveBeenCalledOnce();
  expect(link.download).toBe('name.txt');
  vi.advanceTimersByTime(5 * 60_000);
  expect(await resolveObjectURL(link.href).text()).toBe('text');
  vi.runAllTimers();
  expect(resolveObjectURL(link.href)).toBeUndefined();
});
