import { signal } from '@preact/signals';
import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { type CheckResult, checkPath } from '../../check/check.ts';
import { MAX_PANES } from '../../grid/document.ts';
import { type GridMap, hasMarkers } from '../../grid/map.ts';
import { mixtureFault } from '../../grid/validate.ts';
import type { Algorithm } from '../../search/core/algorithm.ts';
import { createProblem } from '../../search/problem.ts';
import { stressMessage } from '../../stress/messages.ts';
import type { Trace } from '../../stress/read-trace.ts';
import type { Playground } from '../playground.ts';
import { type Report, reportOf, verdictOn } from './judging.ts';
import { astarWith, playing } from './own-algorithms.ts';
import { isOwn, OWN, versionOf } from './own-pane.ts';
import type { Outcome, Sandbox, SearchOutcome } from './sandbox.ts';

/** A run may take this long, and a second more for so many cells. */
const [SECONDS, CELLS_PER_SECOND, MOST_SECONDS] = [3, 100_000, 20];
/** The answer on a larger map is judged in a worker. */
const MOST_CELLS_JUDGED_HERE = 2 ** 16;
const SLOW_RUN_MS = 400;

export type CodeParts = Pick<Playground, 'editing' | 'settings' | 'searches' | 'documents' | 'camera' | 'host' | 'tab'>;

/** Runs the user's code on the map as it changes, hands the result to the panes, and judges it. */
export class CodeRunner {
  readonly report = signal<Report | null>(null);
  readonly logs = signal<readonly string[]>([]);
  /** Whether a run has lasted long enough to offer to stop it. */
  readonly isSlow = signal(false);
  /** What the panes play, where there are steps to look for a mistake among. */
  readonly steps = signal<SearchOutcome | Trace | null>(null);
  /** The code that Run was last pressed for. Nothing else is ever run, and it is not kept over a reload. */
  approved: string | null = null;
  /** Said before the next verdict. */
  preface: Message[] = [];
  readonly sandbox: Sandbox;
  private running = false;
  private plays = false;
  private turn = 0;
  private readonly parts: CodeParts;

  constructor(parts: CodeParts) {
    this.parts = parts;
    this.sandbox = parts.host.createSandbox();
    this.sandbox.prepare();
  }

  run(source: string): void {
    if (this.running) this.stop();
    this.approved = source;
    this.plays = true;
    this.showPane();
    this.parts.searches.seek(0);
    this.runLatest();
  }

  stop(): void {
    this.turn++;
    this.sandbox.stop();
    if (this.running) this.forget();
    this.running = this.isSlow.value = false;
  }

  /** A copy, as the map may be painted on meanwhile. */
  searchableMap(): GridMap {
    const { map } = this.parts.editing;
    const fault = hasMarkers(map) ? mixtureFault(map) : stressMessage('needsEnds');
    if (fault) throw new MeiroError(fault);
    // Refuses a walker that does not fit at an end.
    if (map.rules.unitSize) createProblem(map);
    return { ...map, cells: map.cells.slice() };
  }

  forget(): void {
    this.approved = null;
    this.parts.searches.own.value = this.steps.value = this.report.value = null;
    this.logs.value = [];
    this.preface = [];
  }

  /** Puts the user's search first, in place of a pane if there are several. */
  showPane(): void {
    const { all, panes } = this.parts.settings;
    if (panes.value.some(isOwn)) return;
    const others = panes.value.slice(Number(panes.value.length > 1), MAX_PANES);
    all.value = { ...all.value, panes: [{ algorithm: OWN }, ...others], selected: 0 };
  }

  followMap(): void {
    this.steps.value = null;
    if (this.approved === null) this.forget();
    else if (!this.running) this.runLatest();
  }

  supply(algorithm: Algorithm | Message): void {
    const { searches, editing } = this.parts;
    searches.own.value = {
      version: versionOf(editing),
      ...('id' in algorithm ? { algorithm } : { refusal: algorithm }),
    };
  }

  /** A run is never cut short by painting. If the map has changed by its end, another follows. */
  private async runLatest(): Promise<void> {
    const { editing } = this.parts;
    const { turn } = this;
    this.running = true;
    for (let version = ''; version !== versionOf(editing) && this.approved !== null; ) {
      version = versionOf(editing);
      const isCurrent = (): boolean => turn === this.turn && version === versionOf(editing);
      try {
        await this.runOnce(this.approved, this.searchableMap(), isCurrent);
      } catch (error) {
        if (!(error instanceof MeiroError)) throw error;
        this.supply(error.reason);
        this.report.value = { ok: null, messages: [error.reason] };
      }
      if (turn !== this.turn) return;
    }
    this.running = false;
  }

  private async runOnce(source: string, map: GridMap, isCurrent: () => boolean): Promise<void> {
    const seconds = Math.min(MOST_SECONDS, SECONDS + Math.floor(map.cells.length / CELLS_PER_SECOND));
    const [logs, startedMs] = [[] as string[], performance.now()];
    const timer = setTimeout(() => {
      this.isSlow.value = true;
    }, SLOW_RUN_MS);
    const outcome = await this.sandbox.run({ source, map }, seconds, (line) => logs.push(line));
    clearTimeout(timer);
    this.isSlow.value = false;
    if (!outcome || !isCurrent()) return;
    this.show(outcome);
    performance.measure('meiro-own-search', { start: startedMs });
    this.logs.value = logs;
    const verdict = await verdictOn(
      map,
      outcome,
      (answer) => this.check(map, answer),
      (other) => this.sandbox.run({ source, map: other }, SECONDS),
    );
    if (!isCurrent()) return;
    const report = reportOf(verdict);
    const tooHigh = outcome.kind === 'heuristic' ? outcome.tooHigh : undefined;
    this.report.value = { ...report, messages: [...this.preface.splice(0), ...report.messages], tooHigh };
  }

  private show(outcome: Outcome): void {
    const { kind } = outcome;
    if (kind === 'failed') this.supply(outcome.fault.message);
    else this.supply(kind === 'search' ? playing(outcome.recording) : astarWith(outcome.estimates));
    this.steps.value = kind === 'search' ? outcome : null;
    if (this.plays && kind !== 'failed') this.parts.searches.control((playback) => playback.play());
    this.plays = false;
  }

  private async check(map: GridMap, answer: string): Promise<CheckResult> {
    // The pane has its search first.
    await new Promise((resolve) => setTimeout(resolve));
    if (map.cells.length < MOST_CELLS_JUDGED_HERE) return checkPath(map, answer);
    const job = this.parts.host.startJob('check', { map, answer: new Blob([answer]) }, () => {});
    return job.result.finally(job.cancel);
  }
}
