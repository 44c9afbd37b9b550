// Runs scripts and compiles documents, many to a process.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const RUNNER = join(import.meta.dirname, 'run_scripts.py');

function runAll(program, args, scripts) {
  const options = { input: JSON.stringify(scripts), encoding: 'utf8', maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync(program, args, options));
}

/** For each script: its `output`, the number of `assertions` that held, and a `fault` or null. */
export const runPython = (scripts) => runAll('python3', ['-I', '-S', RUNNER], scripts);
export const runSage = (scripts) => runAll('sage', ['-python', RUNNER, '--sage'], scripts);

/**
 * Compiles the documents' bodies as one, into build/workings/NAME.pdf, and returns the complaints:
 * errors, characters that no font has, and lines that stick out by more than a few letters.
 */
export function compileLatex(name, documents) {
  const folder = join(import.meta.dirname, '../../build/workings');
  const parts = documents.map((text) => text.split(/\\(?:begin|end)\{document\}/));
  const bodies = parts.map(([, body]) => body).join('\\clearpage\n');
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, `${name}.tex`),
    `${parts[0][0]}\\hfuzz=12pt\\begin{document}${bodies}\\end{document}\n`,
  );
  const flags = ['-interaction=batchmode', '-halt-on-error', '-no-shell-escape', '-no-mktex=pk'];
  const { status, error } = spawnSync('pdflatex', [...flags, name], { cwd: folder });
  if (error) throw error;
  const log = readFileSync(join(folder, `${name}.log`), 'latin1');
  const complaints = log.match(/^(?:!|Missing character|Overfull \\hbox).*(?:\n.*){0,3}/gm) ?? [];
  return status === 0 ? complaints : [...complaints, `pdflatex ended with status ${status}`];
}
