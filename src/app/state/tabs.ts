import type { ReadonlySignal } from '@preact/signals';
import type { Animated } from '../jobs/frame-scheduler.ts';
import type { Mode } from '../modes/mode.ts';
import type { SceneState } from './scene-state.ts';

export type Tab = 'watch' | 'puzzles' | 'code';

/** What a tab with a map of its own puts on the stage, in place of the map being edited. */
export interface StageOwner extends Animated {
  readonly mode: ReadonlySignal<Mode>;
  readonly scene: ReadonlySignal<SceneState | null>;
}
