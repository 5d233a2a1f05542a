import { computed, signal } from '@preact/signals';
import { paletteOf } from '../../paint/palette.ts';
import type { EditorState } from './editor-state.ts';
import type { MapOrigin } from './fingerprint.ts';
import type { Chosen, Preferences } from './preferences.ts';

/** The garden or the plain look: the user's choice, but for the table of costs, which opens plain. */
export class Look {
  readonly shown = computed((): Chosen['look'] => {
    const { origin } = this.editing;
    return origin.lesson?.id === 'table' && this.chosenFor.value !== origin
      ? 'plain'
      : this.preferences.chosen.value.look;
  });
  readonly palette = computed(() => paletteOf(this.shown.value, this.preferences.dark.value));
  private readonly chosenFor = signal<MapOrigin | null>(null);
  private readonly editing: EditorState;
  private readonly preferences: Preferences;

  constructor(editing: EditorState, preferences: Preferences) {
    this.editing = editing;
    this.preferences = preferences;
  }

  choose(look: Chosen['look']): void {
    this.chosenFor.value = this.editing.origin;
    this.preferences.choose({ look });
  }
}
