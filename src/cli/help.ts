import { type ExtendedCommand as Command, optionsOf } from './own-options.ts';
import { table } from './terminal.ts';

export function usageOf(name: string, { operands, usage }: Command): string {
  return ['meiro', name, usage ?? operands.join(' ')].filter(Boolean).join(' ');
}

function detailsOf(command: Command): string {
  const rows = Object.entries(optionsOf(command)).map(([name, { value, about }]) => [
    `  --${name}${value ? ` ${value}` : ''}`,
    about,
  ]);
  return `Options:\n${table(rows)}\nExamples:\n${command.examples.map((example) => `  ${example}\n`).join('')}`;
}

/** The help of one command or, for the nameless one, of them all. */
export function helpOf(name: string, commands: Readonly<Record<string, Command>>): string {
  const command = commands[name];
  if (name)
    return `Usage: ${usageOf(name, command).replace(/ -- |$/, ' [options]$&')}\n\n${command.about}\n\n${detailsOf(command)}`;
  const rows = Object.entries(commands).map(([other, row]) => [`  ${usageOf(other, row)}`, row.about.split('\n')[0]]);
  return [
    'Meiro finds shortest paths on tile maps.\n',
    `Usage:\n${table([...rows, ['  meiro COMMAND --help', "a command's options and examples"], ['  meiro --version', 'print the version']])}`,
    detailsOf(command),
    'Exit status: 0 success; 1 no path, or a failed check; 2 bad input or usage.\n',
  ].join('\n');
}
