import { cFiles } from './c-files.ts';
import { formatLab } from './lab-crate.ts';
import { pythonFolders } from './python-folders.ts';
import { main, run, runTool } from './run.ts';
import { useCompilers } from './toolchain/compilers.ts';
import { requireSystemPrograms } from './toolchain/system.ts';

await main(() => {
  useCompilers();
  runTool('prettier', [
    '--write',
    '--cache',
    '--cache-location=build/prettier',
    '--log-level=warn',
    '.',
  ]);
  run('clang-format', ['-i', ...cFiles()]);
  formatLab();
  requireSystemPrograms(['black']);
  run('black', ['--quiet', ...pythonFolders]);
});
