import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { documentOf } from '../../grid/document.ts';
import type { GridMap } from '../../grid/map.ts';
import { sameRules } from '../../grid/rules.ts';
import { stressMessage } from '../../stress/messages.ts';
import type { Progress } from '../../stress/stress.ts';
import type { SaveRecord } from '../storage/save-record.ts';
import { reportOf } from './judging.ts';
import { isOwn, OWN, versionOf } from './own-pane.ts';
import { type CodeParts, CodeRunner } from './runner.ts';
import type { Sandbox } from './sandbox.ts';
import { testCode } from './testing.ts';

/** Ticks a second for a map of a few cells. */
const SLOW = 3;

/** The user's code: which maps it goes with, and testing it. */
export class CodeSession {
  /** Null until there is code, when the editor shows a starter. */
  readonly source = signal<string | null>(null);
  /** The code that a starter took the place of. */
  readonly replaced = signal<string | null>(null);
  /** Whether the code came with a map, and has been neither edited nor run. */
  readonly isForeign = signal(false);
  readonly testing = signal<Progress | null>(null);
  readonly runner: CodeRunner;
  readonly parts: CodeParts;
  /** The map that was tested and the failures found from it. They share the code, and are tested like the first. */
  private tested: { readonly first: GridMap; readonly works: Set<SaveRecord> } | null = null;
  /** Whether the code is more than a starter. */
  private isEdited = false;
  private turn = 0;
  private readonly sandbox: Sandbox;

  constructor(parts: CodeParts) {
    const { editing } = parts;
    this.parts = parts;
    this.runner = new CodeRunner(parts);
    this.sandbox = parts.host.createSandbox();
    const saveRecord = computed(() => editing.origin.saveRecord);
    let followed: object | null = null;
    effect(() => {
      if (!editing.ready.value) return;
      const work = saveRecord.value;
      versionOf(editing);
      untracked(() => {
        if (work !== followed) this.followWork(work);
        followed = work;
        this.runner.followMap();
      });
    });
  }

  edit(source: string): void {
    this.source.value = source;
    this.isForeign.value = false;
    this.isEdited = true;
    this.runner.sandbox.prepare();
    this.parts.documents.setCode(source, true);
    // The line that it points to may have moved.
    const { report } = this.runner;
    if (report.value?.line) report.value = { ...report.value, line: undefined };
  }

  startFrom(source: string): void {
    const earlier = this.replaced.value;
    if (this.isEdited) this.replaced.value = this.source.value;
    this.tested = null;
    this.stop();
    this.runner.forget();
    this.edit(source);
    this.isEdited = source === earlier;
  }

  run(source: string): void {
    if (this.testing.value) this.stop();
    this.source.value = source;
    this.isForeign.value = false;
    this.parts.documents.setCode(source, false);
    this.runner.run(source);
  }

  stop(): void {
    this.turn++;
    this.runner.stop();
    this.sandbox.stop();
    this.testing.value = null;
  }

  async test(source: string, failureName: string): Promise<void> {
    const { documents, editing, settings } = this.parts;
    this.stop();
    const [like, turn] = [this.runner.searchableMap(), this.turn];
    const goesOn = this.tested && this.tested.works.size > 1 && sameRules(this.tested.first.rules, like.rules);
    if (!this.tested || !goesOn) this.tested = { first: like, works: new Set() };
    const { first, works } = this.tested;
    works.add(editing.origin.saveRecord);
    const onProgress = (progress: Progress | null): void => {
      if (turn === this.turn) this.testing.value = progress;
    };
    this.runner.report.value = null;
    onProgress({ stage: 'testing', done: 0, total: 1 });
    const samples = works.size > 1 ? [first, like] : [like];
    const result = await testCode(this.sandbox, source, samples, onProgress).finally(() => onProgress(null));
    if (!result || turn !== this.turn) return;
    const { tried, failure } = result;
    if (!failure || /\.(syntax|noFunction|noSandbox|notLoaded)$/.test(failure.fault.message.code)) {
      this.runner.report.value = failure
        ? reportOf(failure.fault)
        : { ok: true, messages: [stressMessage('passed', tried)] };
      return;
    }
    const { map } = failure;
    const panes = [{ algorithm: OWN }, { algorithm: 'dijkstra' }];
    const speed = Math.min(settings.speed.value, SLOW * Math.ceil(map.cells.length / 12));
    batch(() => {
      this.source.value ??= source;
      this.runner.approved = source;
      this.isForeign.value = false;
      this.runner.preface = [stressMessage('shrunk', map.width, map.height)];
      const [{ recipe }, code] = [editing.origin, this.source.value];
      documents.show({ ...documentOf(map, failureName), recipe, panes, code, speed, position: Infinity });
      works.add(editing.origin.saveRecord);
    });
  }

  /** Work that brings other code shows it, and waits for Run. To work with none, the user's code comes along. */
  private followWork(work: SaveRecord): void {
    const { settings, tab, documents } = this.parts;
    const source = this.source.value;
    if (!this.tested?.works.has(work)) this.tested = null;
    // The failure that a test goes on to find would take the place of the map that has just been opened.
    if (this.testing.value && !this.tested) this.stop();
    if (work.code !== undefined && work.code !== source && !this.tested) {
      this.stop();
      this.runner.forget();
      this.source.value = work.code;
      this.isForeign.value = this.isEdited = true;
    } else if (source !== null && !this.isForeign.value && (tab.value === 'code' || settings.panes.value.some(isOwn))) {
      documents.setCode(source, false);
      if (this.runner.approved !== null) this.runner.showPane();
    }
  }
}
