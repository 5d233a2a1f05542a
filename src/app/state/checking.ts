import { computed, signal } from '@preact/signals';
import type { CheckResult } from '../../check/check.ts';
import type { WorkerJobs } from '../jobs/worker-jobs.ts';
import type { Camera } from './camera.ts';
import type { EditorState } from './editor-state.ts';
import type { MapFingerprint } from './fingerprint.ts';
import type { Searches } from './searches.ts';

interface Parts {
  readonly editing: EditorState;
  readonly searches: Searches;
  readonly camera: Camera;
  readonly jobs: WorkerJobs;
}

/** Checks what the user's own program printed, and holds the outcome until the map changes. */
export class Checking {
  readonly result = computed((): CheckResult | null => {
    const [checked, { editing }] = [this.checked.value, this.parts];
    return checked?.fingerprint === editing.fingerprint.value && !editing.changedSinceRest ? checked.result : null;
  });
  /** What was last typed, kept so that it can be corrected. */
  lastAnswer = '';
  private readonly checked = signal<{ result: CheckResult; fingerprint: MapFingerprint } | null>(null);
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** Resolves to whether there is an outcome to show. */
  async check(answer: Blob): Promise<boolean> {
    const { editing, searches, camera, jobs } = this.parts;
    const fingerprint = editing.fingerprint.value;
    const result = await jobs.run('checking', 'check', { map: editing.map, answer });
    if (!result || fingerprint !== editing.fingerprint.value) return false;
    searches.seek(0);
    this.checked.value = { result, fingerprint };
    if (result.at) camera.reveal(result.at);
    return true;
  }

  dismiss(): void {
    this.checked.value = null;
  }
}
