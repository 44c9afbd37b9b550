// npm run toolchain -- COMMAND...: runs a command with the pinned compilers on the PATH.
import { main, run } from './run.ts';
import { useCompilers } from './toolchain/compilers.ts';

await main(() => {
  const [program, ...args] = process.argv.slice(2);
  if (!program) throw new Error('Name a command, as in: npm run toolchain -- make -C csrc');
  useCompilers();
  run(program, args);
});
