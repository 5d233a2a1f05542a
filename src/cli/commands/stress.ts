import { checkPath, documentOf, type GridMap, MeiroError, type Source, solve, writeLink } from '../../index.ts';
import {
  DEFAULT_RUNS,
  type Fault,
  formOf,
  type Progress,
  type SampleForm,
  stress,
  stressMessage,
} from '../../stress/index.ts';
import { about } from '../input.ts';
import { baseOf, MAP_OPTIONS, numberOf, type OptionName, Refusal, sizeOf, type Values } from '../options.ts';
import type { ExtendedCommand } from '../own-options.ts';
import { Program, type Run } from '../program.ts';
import { loadSample } from '../sample.ts';
import { print, tell } from '../terminal.ts';

const DEFAULT_TIMEOUT_SECONDS = 2;
const LIMITS = { runs: 1_000_000, timeout: 3600, side: 1024 };
const QUOTED_LINES = 6;
/** Node and Java print these after the error itself. */
const STACK_FRAMES = /^[ \t]+at .*$/gm;
const PROGRESS_EVERY_MS = { terminal: 100, log: 5000 };

type StressValues = Values & { like?: string; runs?: string; timeout?: string; solvable?: boolean };
type ProgramFault = Fault & { readonly run: Run };

function positive(name: 'runs' | 'timeout', text: string | undefined, otherwise: number): number {
  const value = text === undefined ? otherwise : numberOf(name as OptionName, text);
  if (value > 0 && value <= LIMITS[name] && (name === 'timeout' || Number.isInteger(value))) return value;
  throw new Refusal(`--${name} takes a ${name === 'runs' ? 'whole ' : ''}number above 0, up to ${LIMITS[name]}.`);
}

function largestOf(text: string): { width: number; height: number } {
  const size = sizeOf(text);
  if (Math.min(size.width, size.height) > 0 && Math.max(size.width, size.height) <= LIMITS.side) return size;
  throw new Refusal(`--size takes sides from 1 to ${LIMITS.side}.`);
}

function judge(map: GridMap, { output, ending }: Run, timeout: number): Fault | null {
  const alone = (message: Fault['message']): Fault => ({
    message,
    causes: solve(map).found ? [] : [stressMessage('noPathHere')],
  });
  if (ending === 'timeout') return alone(stressMessage('timedOut', timeout));
  if (ending === 'flood') return alone(stressMessage('flooded'));
  if (ending !== 'ok')
    return alone(stressMessage('crashed', typeof ending === 'number' ? `exit status ${ending}` : ending));
  if (output.every((byte) => byte <= 32)) return alone(stressMessage('printedNothing'));
  try {
    const result = checkPath(map, output);
    return result.ok ? null : result;
  } catch (error) {
    if (error instanceof MeiroError) return alone(error.reason);
    throw error;
  }
}

/** On a terminal one line is rewritten. A log gets a line now and then. */
function progressReporter(): (progress: Progress) => void {
  const { isTTY } = process.stderr;
  const everyMs = PROGRESS_EVERY_MS[isTTY ? 'terminal' : 'log'];
  let nextMs = performance.now() + everyMs;
  return (progress) => {
    if (performance.now() < nextMs) return;
    nextMs = performance.now() + everyMs;
    const line =
      progress.stage === 'testing'
        ? `testing: ${progress.done} of ${progress.total} maps passed`
        : `shrinking: it fails on ${progress.width} × ${progress.height}`;
    process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  };
}

function quote(title: string, lines: readonly string[]): void {
  if (lines.length > 0) tell(title);
  for (const line of lines) tell(`  ${line.slice(0, 200)}`);
}

function tellFault({ message, causes, run }: ProgramFault): void {
  const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim());
  for (const { text } of [message, ...causes]) tell(text);
  quote('It printed:', linesOf(String(run.output.subarray(0, 4000))).slice(0, QUOTED_LINES));
  if (run.ending !== 'ok') quote('Its errors end:', linesOf(run.errors.replace(STACK_FRAMES, '')).slice(-QUOTED_LINES));
}

function tellLink(map: GridMap, link: URL): void {
  try {
    link.hash = writeLink({ ...documentOf(map, 'Smallest failure'), panes: [{ algorithm: 'dijkstra' }], speed: 4 });
    tell(`See it: ${link}`);
  } catch (error) {
    if (!(error instanceof MeiroError)) throw error;
    tell(error.message);
  }
}

async function test(sources: Source[], form: SampleForm, command: string[], values: StressValues): Promise<number> {
  const { seed, size, solvable } = values;
  const link = baseOf(values);
  const timeout = positive('timeout', values.timeout, DEFAULT_TIMEOUT_SECONDS);
  const settings = {
    seed,
    runs: positive('runs', values.runs, DEFAULT_RUNS),
    largest: size ? largestOf(size) : undefined,
  };
  const inputOf = (map: GridMap): string =>
    sources.length === 1 && map === sources[0].map ? (sources[0].original?.text as string) : form.write(map);
  const program = new Program(command, timeout);
  const runOn = async (map: GridMap, input = inputOf(map)): Promise<ProgramFault | null> => {
    const run = await program.run(input, 2 ** 22 + 32 * map.cells.length);
    const fault = judge(map, run, timeout);
    return fault && { ...fault, run };
  };
  try {
    const { tried, largest, failure } = await stress({
      ...settings,
      samples: sources.map(({ map }) => map),
      traits: form.traits,
      allows: solvable ? (map): boolean => solve(map).found : undefined,
      test: runOn,
      queues: true,
      onProgress: progressReporter(),
      onSampleFault(fault): void {
        tell(`The program fails on the sample itself. ${fault.message.text}`);
        tell('If it is right there, its rules differ from these: see the options in meiro stress --help.');
      },
    });
    // Lets out the notes on the sample.
    await print('');
    if (!failure) {
      tell(`Passed the sample and ${tried} maps like it, of up to ${largest.width} × ${largest.height}.`);
      return 0;
    }
    const { map, fault } = failure;
    const passesSwapped = form.orderIsGuessed && map.width !== map.height && !(await runOn(map, form.write(map, true)));
    tell(`The smallest failing input is ${map.width} wide and ${map.height} high.`);
    await print(inputOf(map));
    tellFault({ ...fault, causes: passesSwapped ? [stressMessage('sidesSwapped')] : fault.causes });
    tellLink(map, link);
    return 1;
  } finally {
    program.close();
  }
}

export const stressCommand: ExtendedCommand = {
  operands: ['PROGRAM', '[ARGS...]'],
  usage: '--like SAMPLE -- PROGRAM ARGS...',
  about: 'find the smallest map that your program gets wrong',
  ownOptions: {
    like: { value: 'SAMPLE', about: 'an input that the program reads; the maps are written in its form' },
    runs: { value: 'N', about: `how many maps to try (default ${DEFAULT_RUNS})` },
    seed: { value: 'TEXT', about: 'any text; the same seed gives the same maps' },
    timeout: { value: 'SECONDS', about: `the time allowed for each run (default ${DEFAULT_TIMEOUT_SECONDS})` },
    size: { value: 'WxH', about: "the largest map (default 30x30, or the sample's size up to 128x128)" },
    solvable: { about: 'use only maps that have a path' },
  },
  options: [...MAP_OPTIONS.filter((name) => name !== 'case' && name !== 'layer'), 'base'],
  examples: [
    'meiro stress --like sample.txt -- python3 bfs.py',
    'meiro stress --like sample.txt --moves 8 -- ./a.out > failing.txt',
  ],
  async run(command, values: StressValues): Promise<number> {
    const { like } = values;
    if (like === undefined) throw new Refusal('Give a sample input with --like SAMPLE. See meiro stress --help.');
    const sources = await loadSample(like, values);
    return test(sources, await about(like, () => formOf(sources)), command, values);
  },
};
