import { batch, type Signal, signal } from '@preact/signals';
import type { Meaning, SymbolUse } from '../../formats/findings.ts';
import type { ReadOptions } from '../../formats/read.ts';
import type { FileReading } from '../jobs/read-file.ts';
import type { WorkerJobs } from '../jobs/worker-jobs.ts';

/** A file that has not been opened yet, while the user settles how to read it. */
export class FileReview {
  readonly file: File;
  /** What the user has chosen. The reading follows a moment later. */
  readonly options: Signal<ReadOptions>;
  readonly reading: Signal<FileReading>;
  /** Resolves once the reading is that of the latest options. */
  settled: Promise<unknown> = Promise.resolve();
  private readOptions: ReadOptions;
  /** Where each symbol was first listed, so that none moves from under the pointer. */
  private readonly ranks = new Map<string, number>();
  private readonly jobs: WorkerJobs;

  constructor(jobs: WorkerJobs, file: File, options: ReadOptions, reading: FileReading) {
    this.jobs = jobs;
    this.file = file;
    this.readOptions = options;
    this.options = signal(options);
    this.reading = signal(reading);
    this.rank(reading);
  }

  /** With the meanings that have been chosen, whether or not the reading has caught up. */
  get symbols(): SymbolUse[] {
    const { legend = {} } = this.options.value;
    const rankOf = ({ symbol }: SymbolUse): number => this.ranks.get(symbol) ?? 0;
    const chosen = (use: SymbolUse): SymbolUse =>
      Object.hasOwn(legend, use.symbol) && legend !== this.readOptions.legend
        ? { ...use, meanings: [legend[use.symbol]].flat(), basis: 'named' }
        : use;
    return this.reading.value.symbols.map(chosen).sort((a, b) => rankOf(a) - rankOf(b));
  }

  choose(changes: ReadOptions): Promise<unknown> {
    return this.read({ ...this.options.value, ...changes });
  }

  /** Ranges and named walls would overrule the choice, so they are spelt out symbol by symbol. */
  name(symbol: string, meanings: readonly Meaning[]): Promise<unknown> {
    const { walls } = this.options.value;
    const named = this.symbols.filter(({ basis }) => basis === 'named');
    const wallsAreSymbols =
      walls !== undefined && walls !== 'none' && named.some((use) => use.meanings.includes('wall'));
    const kept = wallsAreSymbols ? this.symbols.filter(({ basis }) => basis !== 'unknown') : named;
    const legend = Object.fromEntries([...kept.map((use) => [use.symbol, use.meanings]), [symbol, meanings]]);
    return this.choose({ legend, ...(wallsAreSymbols && { walls: undefined }) });
  }

  reset(): Promise<unknown> {
    return this.read({});
  }

  private read(options: ReadOptions): Promise<unknown> {
    this.options.value = options;
    const follow = (reading?: FileReading | null): void =>
      batch(() => {
        if (this.options.value !== options) return;
        if (reading) {
          this.readOptions = options;
          this.rank(reading);
          this.reading.value = reading;
        } else this.options.value = this.readOptions;
      });
    const job = this.jobs.run('opening', 'read', { file: this.file, options });
    // A job that fails or is cancelled takes its choice back.
    this.settled = job.then(follow, () => follow());
    return this.settled.then(() => job);
  }

  private rank({ symbols }: FileReading): void {
    for (const { symbol } of symbols) if (!this.ranks.has(symbol)) this.ranks.set(symbol, this.ranks.size);
  }
}
