// As much of a shell as the manual's sessions use, so that they also run where there is no `sh`.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from './command.ts';

const PROGRAMS = {
  meiro: (args, input, cwd) => spawnSync(process.execPath, [CLI, ...args], { input, cwd, encoding: 'utf8' }),
  printf: ([text]) => ({ stdout: text.replaceAll('\\n', '\n') }),
  echo: (words) => ({ stdout: `${words.join(' ')}\n` }),
  cat: ([file], _, cwd) => ({ stdout: readFileSync(join(cwd, file), 'utf8') }),
  head: ([, count], input) => ({ stdout: `${input.split('\n', Number(count)).join('\n')}\n` }),
};

/** Runs a line with quotes, `|`, `>` and `||`, and returns its output. Throws if it fails. */
export function runLine(line, cwd) {
  const [first, otherwise] = line.split(' || ');
  const [pipeline, file] = first.split(' > ');
  let result = { stdout: '' };
  for (const command of pipeline.split(' | ')) {
    const words = command.match(/'[^']*'|"[^"]*"|\S+/g).map((word) => word.replace(/^(['"])(.*)\1$/, '$2'));
    if (!PROGRAMS[words[0]]) throw new Error(`Add ${words[0]} to PROGRAMS.`);
    result = PROGRAMS[words[0]](words.slice(1), result.stdout, cwd);
  }
  const { stdout, stderr, status = 0 } = result;
  if (file) writeFileSync(join(cwd, file), stdout);
  if (status !== 0 && !otherwise) throw new Error(`${line}: ${stderr}`);
  return (file ? '' : stdout) + (status === 0 ? '' : runLine(otherwise.replace('$?', status), cwd));
}
