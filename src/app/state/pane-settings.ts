import { computed, signal } from '@preact/signals';
import { MAX_PANES, MAX_SPEED, type PaneSetup, type ViewSettings } from '../../grid/document.ts';
import { clamp } from '../../grid/map.ts';
import type { AlgorithmId } from '../../search/registry.ts';
import type { ScreenSize } from './preferences.ts';

/** What a new pane shows: the first of these not on show already. */
const NEW_PANE_ALGORITHMS: readonly AlgorithmId[] = ['bfs', 'dijkstra', 'astar', 'greedy'];

/** The panes, the one selected, and the speed. */
export class PaneSettings {
  readonly all = signal<ViewSettings>({ panes: [], selected: 0, speed: 30 });
  readonly panes = computed(() => this.all.value.panes);
  readonly selected = computed(() => clamp(this.all.value.selected, 0, Math.max(0, this.panes.value.length - 1)));
  readonly speed = computed(() => this.all.value.speed);
  /** The pane that is explained: the selected one or, if that shows only the map, the first with a search. */
  readonly explained = computed((): number => {
    const [panes, selected] = [this.panes.value, this.selected.value];
    const searching = panes.findIndex((pane) => pane.algorithm);
    return panes[selected]?.algorithm || searching < 0 ? selected : searching;
  });

  /** The panes on the stage. A phone has one large map, with the explained pane's search. */
  shown(screen: ScreenSize): number[] {
    const all = [...this.panes.value.keys()];
    return screen === 'phone' && all.length > 1 ? [this.explained.value] : all;
  }

  select(selected: number): void {
    if (selected !== this.selected.value) this.change({ selected });
  }

  setSpeed(speed: number): void {
    this.change({ speed: clamp(Math.round(speed), 1, MAX_SPEED) });
  }

  setPane(index: number, pane: PaneSetup): void {
    this.change({ panes: this.panes.value.with(index, pane), selected: index });
  }

  addPane(): void {
    const panes = this.panes.value;
    const algorithm = NEW_PANE_ALGORITHMS.find((id) => panes.every((pane) => pane.algorithm !== id)) ?? null;
    if (panes.length < MAX_PANES) this.change({ panes: [...panes, { algorithm }] });
  }

  removePane(index: number): void {
    const panes = this.panes.value.toSpliced(index, 1);
    if (panes.length > 0) this.change({ panes, selected: Math.min(this.selected.value, panes.length - 1) });
  }

  private change(changes: Partial<ViewSettings>): void {
    this.all.value = { ...this.all.value, ...changes };
  }
}
