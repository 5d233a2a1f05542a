#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { MeiroError } from '../index.ts';
import { helpOf, usageOf } from './help.ts';
import { Refusal, type Values } from './options.ts';
import { type ExtendedCommand, optionsOf } from './own-options.ts';
import { handleOutputErrors, print, tell } from './terminal.ts';

/** Loading them all would take longer than most commands do. */
const COMMANDS: Readonly<Record<string, () => Promise<ExtendedCommand>>> = {
  '': async () => (await import('./commands/serve.ts')).serveCommand,
  solve: async () => (await import('./commands/solve.ts')).solveCommand,
  trace: async () => (await import('./commands/trace.ts')).traceCommand,
  compare: async () => (await import('./commands/compare.ts')).compareCommand,
  check: async () => (await import('./commands/check.ts')).checkCommand,
  stress: async () => (await import('./commands/stress.ts')).stressCommand,
  generate: async () => (await import('./commands/generate.ts')).generateCommand,
  convert: async () => (await import('./commands/convert.ts')).convertCommand,
  scen: async () => (await import('./commands/scen.ts')).scenCommand,
  link: async () => (await import('./commands/link.ts')).linkCommand,
};

/** The commands that arguments may call for, judged by the first. */
async function commandsFor([first]: string[]): Promise<Record<string, ExtendedCommand>> {
  const names = first && Object.hasOwn(COMMANDS, first) ? [first] : first === '--version' ? [] : Object.keys(COMMANDS);
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await COMMANDS[name]()])));
}

async function main(args: string[]): Promise<number> {
  const commands = await commandsFor(args);
  const options = Object.fromEntries(
    Object.values(commands)
      .flatMap((command) => Object.entries(optionsOf(command)))
      .map(([name, option]) => [
        name,
        { type: 'value' in option ? 'string' : 'boolean', multiple: name === 'goal' || name === 'legend' } as const,
      ]),
  );
  // Strict parsing would refuse a value that begins with a dash, as in --walls -1.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const asksHelp = positionals[0] === 'help';
  const words = positionals.slice(asksHelp ? 1 : 0);
  const name = Object.hasOwn(COMMANDS, words[0]) ? words[0] : '';
  const command = commands[name];
  if (asksHelp || values.help || values.h || values.version || values.v) {
    await print(values.version || values.v ? `${version}\n` : helpOf(name, commands));
    return 0;
  }
  const seeHelp = `See ${['meiro', name, '--help'].filter(Boolean).join(' ')}.`;
  const operands = words.slice(name ? 1 : 0);
  if (!name && operands.length > 1) throw new Refusal(`Unknown command "${operands[0]}". ${seeHelp}`);
  const known = optionsOf(command);
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(known, token.name)) throw new Refusal(`Unknown option ${token.rawName}. ${seeHelp}`);
    const takesValue = 'value' in known[token.name];
    const hasValue = token.value !== undefined && (token.inlineValue || !/^--\w/.test(token.value));
    if (takesValue !== hasValue)
      throw new Refusal(`${token.rawName} ${takesValue ? 'needs a' : 'takes no'} value. ${seeHelp}`);
  }
  const needed = command.operands.filter((operand) => !operand.startsWith('[')).length;
  const most = command.operands.at(-1)?.endsWith('...]') ? Infinity : command.operands.length;
  if (operands.length < needed || operands.length > most)
    throw new Refusal(`Usage: ${usageOf(name, command)}. ${seeHelp}`);
  return command.run(operands, values as Values);
}

handleOutputErrors();

// Work that is somehow left unfinished must not pass for a success.
process.exitCode = 2;
main(process.argv.slice(2)).then(
  (status) => {
    process.exitCode = status;
  },
  (error) => {
    if (!(error instanceof Refusal || error instanceof MeiroError)) throw error;
    tell(`meiro: ${error.message}`);
    process.exitCode = 2;
  },
);
