import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { type CheckResult, checkPath } from '../../check/check.ts';
import { assertFileSize } from '../../formats/limits.ts';
import { documentOf, MAX_PANES } from '../../grid/document.ts';
import { type GridMap, hasMarkers, type Point } from '../../grid/map.ts';
import { sameRules } from '../../grid/rules.ts';
import { mixtureFault } from '../../grid/validate.ts';
import type { Algorithm } from '../../search/core/algorithm.ts';
import { createProblem } from '../../search/problem.ts';
import { readingsOf } from '../../stress/check-trace.ts';
import { stressMessage } from '../../stress/messages.ts';
import type { JudgedAlgorithm } from '../../stress/policies.ts';
import { readTrace, type Trace } from '../../stress/read-trace.ts';
import type { Progress } from '../../stress/stress.ts';
import type { Playground } from '../playground.ts';
import type { SaveRecord } from '../storage/save-record.ts';
import { findMistake } from './find-mistake.ts';
import { type Verdict, verdictOn } from './judging.ts';
import { astarWith, playing } from './own-algorithms.ts';
import { isOwn, OWN, versionOf } from './own-pane.ts';
import type { Outcome, Sandbox, SearchOutcome } from './sandbox.ts';
import { testCode } from './testing.ts';
import { recordingOf } from './trace-recording.ts';

/** A run may take this long, and a second more for so many cells. */
const [SECONDS, CELLS_PER_SECOND, MOST_SECONDS] = [3, 100_000, 20];
/** The answer on a larger map is judged in a worker. */
const MOST_CELLS_JUDGED_HERE = 2 ** 16;
/** Ticks a second for a map of a few cells. */
const SLOW = 3;
const SLOW_RUN_MS = 400;

/** What the tab has to say of the latest run, test or look for a mistake. */
export interface Report {
  readonly ok: boolean | null;
  readonly messages: readonly Message[];
  readonly line?: number;
  readonly at?: Point;
  readonly instead?: Point;
  readonly tooHigh?: Int32Array;
}

type Parts = Pick<Playground, 'editing' | 'settings' | 'searches' | 'documents' | 'camera' | 'host' | 'tab'>;

function reportOf({ ok, message, causes, line, at }: Verdict): Report {
  return { ok, messages: [message, ...causes], line, at };
}

/** The user's code, its runs, and a trace opened in its place. */
export class CodeSession {
  /** Null until there is code, when the editor shows a starter. */
  readonly source = signal<string | null>(null);
  readonly report = signal<Report | null>(null);
  readonly logs = signal<readonly string[]>([]);
  /** The code that a starter took the place of. */
  readonly replaced = signal<string | null>(null);
  /** Whether a run has lasted long enough to offer to stop it. */
  readonly isSlow = signal(false);
  /** Whether the code came with a map, and has been neither edited nor run. */
  readonly isForeign = signal(false);
  readonly testing = signal<Progress | null>(null);
  /** What the panes play, where there are steps to look for a mistake among. */
  readonly steps = signal<SearchOutcome | Trace | null>(null);
  /** The code that Run was last pressed for. Nothing else is ever run, and it is not kept over a reload. */
  private approved: string | null = null;
  /** The map that was tested and the failures found from it. They share the code, and are tested like the first. */
  private tested: { readonly first: GridMap; readonly works: Set<SaveRecord> } | null = null;
  /** Said before the next verdict. */
  private preface: Message[] = [];
  private running = false;
  private plays = false;
  /** Whether the code is more than a starter. */
  private isEdited = false;
  private turn = 0;
  private readonly parts: Parts;
  private readonly sandboxes: Readonly<Record<'run' | 'test', Sandbox>>;

  constructor(parts: Parts) {
    const { editing } = parts;
    this.parts = parts;
    this.sandboxes = { run: parts.host.createSandbox(), test: parts.host.createSandbox() };
    this.sandboxes.run.prepare();
    const saveRecord = computed(() => editing.origin.saveRecord);
    let followed: object | null = null;
    effect(() => {
      if (!editing.ready.value) return;
      const work = saveRecord.value;
      versionOf(editing);
      untracked(() => {
        if (work !== followed) this.followWork(work);
        followed = work;
        this.followMap();
      });
    });
  }

  edit(source: string): void {
    this.source.value = source;
    this.isForeign.value = false;
    this.isEdited = true;
    this.sandboxes.run.prepare();
    this.parts.documents.setCode(source, true);
    // The line that it points to may have moved.
    if (this.report.value?.line) this.report.value = { ...this.report.value, line: undefined };
  }

  startFrom(source: string): void {
    const earlier = this.replaced.value;
    if (this.isEdited) this.replaced.value = this.source.value;
    this.tested = null;
    this.stop();
    this.forget();
    this.edit(source);
    this.isEdited = source === earlier;
  }

  run(source: string): void {
    if (this.running || this.testing.value) this.stop();
    this.approve(source);
    this.plays = true;
    this.parts.searches.seek(0);
    this.runLatest();
  }

  stop(): void {
    this.turn++;
    this.sandboxes.run.stop();
    this.sandboxes.test.stop();
    if (this.running) this.forget();
    this.running = this.isSlow.value = false;
    this.testing.value = null;
  }

  async test(source: string, failureName: string): Promise<void> {
    const { documents, editing, settings } = this.parts;
    this.stop();
    const [like, turn] = [this.searchableMap(), this.turn];
    const goesOn = this.tested && this.tested.works.size > 1 && sameRules(this.tested.first.rules, like.rules);
    if (!this.tested || !goesOn) this.tested = { first: like, works: new Set() };
    const { first, works } = this.tested;
    works.add(editing.origin.saveRecord);
    const onProgress = (progress: Progress): void => {
      if (turn === this.turn) this.testing.value = progress;
    };
    this.report.value = null;
    onProgress({ stage: 'testing', done: 0, total: 1 });
    const result = await testCode(
      this.sandboxes.test,
      source,
      works.size > 1 ? [first, like] : [like],
      onProgress,
    ).finally(() => {
      if (turn === this.turn) this.testing.value = null;
    });
    if (!result || turn !== this.turn) return;
    const { tried, failure } = result;
    if (!failure || /\.(syntax|noFunction|noSandbox|notLoaded)$/.test(failure.fault.message.code)) {
      this.report.value = failure ? reportOf(failure.fault) : { ok: true, messages: [stressMessage('passed', tried)] };
      return;
    }
    const { map } = failure;
    batch(() => {
      const panes = [{ algorithm: OWN }, { algorithm: 'dijkstra' }];
      const shown = {
        ...documentOf(map, failureName),
        recipe: editing.origin.recipe,
        panes,
        code: this.source.value ?? source,
      };
      this.source.value ??= source;
      this.approved = source;
      this.isForeign.value = false;
      this.preface = [stressMessage('shrunk', map.width, map.height)];
      documents.show({
        ...shown,
        speed: Math.min(settings.speed.value, SLOW * Math.ceil(map.cells.length / 12)),
        position: Infinity,
      });
      works.add(editing.origin.saveRecord);
    });
  }

  async openTrace(file: Blob): Promise<void> {
    assertFileSize(file.size);
    const given = readTrace(await file.arrayBuffer());
    const [{ trace, notes }] = readingsOf(this.searchableMap(), given);
    this.stop();
    this.forget();
    this.showPane();
    this.supply(playing(recordingOf(this.parts.editing.map, trace).recording));
    this.steps.value = given;
    this.report.value = { ok: null, messages: [stressMessage('traceOpened', trace.codes.length), ...notes] };
    this.parts.searches.seek(0);
    this.parts.searches.control((playback) => playback.play());
  }

  /** Pauses at the first step that the algorithm could not have taken, and says why. */
  goToMistake(algorithm: JudgedAlgorithm): void {
    const { editing, searches, settings, camera } = this.parts;
    const steps = this.steps.value;
    if (!steps) return;
    searches.tasks.start('mistake', findMistake(editing.map, steps, algorithm), (found) => {
      const { mistake, messages, position, recording } = found;
      this.report.value = { ok: !mistake, messages, at: mistake?.at, instead: mistake?.instead };
      if (recording) this.supply(playing(recording));
      if (!mistake) return;
      settings.select(Math.max(0, settings.panes.value.findIndex(isOwn)));
      searches.seek(position);
      camera.reveal(mistake.at);
    });
    // Wakes the frames that do the work.
    searches.publish(true);
  }

  /** A copy, as the map may be painted on meanwhile. */
  private searchableMap(): GridMap {
    const { map } = this.parts.editing;
    const fault = hasMarkers(map) ? mixtureFault(map) : stressMessage('needsEnds');
    if (fault) throw new MeiroError(fault);
    // Refuses a walker that does not fit at an end.
    if (map.rules.unitSize) createProblem(map);
    return { ...map, cells: map.cells.slice() };
  }

  private approve(source: string): void {
    this.source.value = this.approved = source;
    this.isForeign.value = false;
    this.parts.documents.setCode(source, false);
    this.showPane();
  }

  private forget(): void {
    this.approved = null;
    this.parts.searches.own.value = this.steps.value = this.report.value = null;
    this.logs.value = [];
  }

  /** Puts the user's search first, in place of a pane if there are several. */
  private showPane(): void {
    const { all, panes } = this.parts.settings;
    if (panes.value.some(isOwn)) return;
    const others = panes.value.slice(Number(panes.value.length > 1), MAX_PANES);
    all.value = { ...all.value, panes: [{ algorithm: OWN }, ...others], selected: 0 };
  }

  /** Work that brings other code shows it, and waits for Run. To work with none, the user's code comes along. */
  private followWork(work: SaveRecord): void {
    const { settings, tab, documents } = this.parts;
    const source = this.source.value;
    if (!this.tested?.works.has(work)) this.tested = null;
    if (work.code !== undefined && work.code !== source && !this.tested) {
      this.stop();
      this.forget();
      this.source.value = work.code;
      this.isForeign.value = this.isEdited = true;
    } else if (source !== null && !this.isForeign.value && (tab.value === 'code' || settings.panes.value.some(isOwn))) {
      documents.setCode(source, false);
      if (this.approved !== null) this.showPane();
    }
  }

  private followMap(): void {
    this.steps.value = null;
    if (this.approved === null) this.forget();
    else if (!this.running) this.runLatest();
  }

  private supply(algorithm: Algorithm | Message): void {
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
    const outcome = await this.sandboxes.run.run({ source, map }, seconds, (line) => logs.push(line));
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
      (other) => this.sandboxes.run.run({ source, map: other }, SECONDS),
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
