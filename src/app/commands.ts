import { deleteSelection, deselect, flipSelection, rotateSelection, selectAll } from '../editor/selection.ts';
import { cellAt, hasMarkers, pointOf, WALL } from '../grid/map.ts';
import type { Dialog, Playground } from './playground.ts';

const ZOOM_STEP = 1.4;

export interface Command {
  readonly group: 'playback' | 'view' | 'editing' | 'general';
  /** `$mod` is Control, or Command on a Mac. Only letters and named keys take `Shift`. The first is the one shown. */
  readonly keys?: readonly string[];
  enabled?(playground: Playground): boolean;
  run(playground: Playground): unknown;
}

const hasSearches = ({ searches, drawing }: Playground): boolean =>
  hasMarkers(drawing.map) &&
  searches.panes.value.some((pane, index) => pane.algorithm !== null && !searches.runOf(index).refusal);
const hasSelection = ({ drawing }: Playground): boolean => drawing.editor.selection !== null;
const pointsAtCell = ({ drawing }: Playground): boolean => drawing.inspected !== null;

function playback(keys: readonly string[], run: (race: Playground['searches']['race']) => void): Command {
  return { group: 'playback', keys, enabled: hasSearches, run: ({ searches }) => run(searches.race) };
}

function dialog(name: Exclude<Dialog['name'], 'walls'>, keys?: readonly string[]): Command {
  const run = (playground: Playground): void => {
    playground.dialog.value = { name };
  };
  return { group: 'general', keys, run };
}

function atInspectedCell(keys: readonly string[], run: (playground: Playground, cell: number) => void): Command {
  return {
    group: 'playback',
    keys,
    enabled: pointsAtCell,
    run: (playground) => run(playground, cellAt(playground.drawing.map, playground.drawing.inspected ?? [0, 0])),
  };
}

function cancelWhatIsOpen({ drawing, inquiries, notices }: Playground): void {
  if (drawing.busy) drawing.cancel();
  else if (drawing.resizing.value) drawing.resizing.value = null;
  else if (drawing.editor.selection) deselect(drawing.editor);
  else {
    drawing.carving = drawing.cursor.value = inquiries.checked.value = null;
    notices.dismiss(({ lasting }) => !lasting);
  }
}

const TABLE = {
  restart: playback(['Home'], (race) => race.seek(0)),
  stepBack: playback([','], (race) => race.stepBy(-1)),
  play: playback(['Space'], (race) => (race.playing ? race.pause() : race.play())),
  step: playback(['.'], (race) => race.stepBy(1)),
  finish: playback(['End'], (race) => race.seek(Infinity)),
  firstVisit: atInspectedCell(['Shift+J'], ({ inquiries, drawing }, cell) =>
    inquiries.goToFirstVisit(drawing.map, cell),
  ),
  breakpoint: atInspectedCell(['Shift+B'], ({ inquiries }, cell) => inquiries.toggleBreakpoint(cell)),
  parting: {
    group: 'playback',
    keys: ['Shift+P'],
    enabled: ({ searches }) => searches.lanes.length > 1,
    run: ({ inquiries, camera, drawing }) => inquiries.goToParting((cell) => camera.reveal(pointOf(drawing.map, cell))),
  },

  zoomIn: { group: 'view', keys: ['+', '='], run: ({ camera }) => camera.zoomBy(ZOOM_STEP) },
  zoomOut: { group: 'view', keys: ['-'], run: ({ camera }) => camera.zoomBy(1 / ZOOM_STEP) },
  fit: { group: 'view', keys: ['Shift+F'], run: ({ camera }) => camera.fit() },

  undo: {
    group: 'editing',
    keys: ['$mod+Z'],
    enabled: ({ drawing }) => drawing.editor.canUndo,
    run: ({ drawing }) => drawing.editor.undo(),
  },
  redo: {
    group: 'editing',
    keys: ['$mod+Shift+Z', '$mod+Y'],
    enabled: ({ drawing }) => drawing.editor.canRedo,
    run: ({ drawing }) => drawing.editor.redo(),
  },
  wall: { group: 'editing', keys: ['W'], run: ({ drawing }) => drawing.chooseValue(WALL) },
  smallerBrush: {
    group: 'editing',
    keys: ['['],
    run: ({ drawing }) => drawing.setBrushSize(drawing.brushSize.value - 1),
  },
  largerBrush: {
    group: 'editing',
    keys: [']'],
    run: ({ drawing }) => drawing.setBrushSize(drawing.brushSize.value + 1),
  },
  selectAll: {
    group: 'editing',
    keys: ['$mod+A'],
    run({ drawing }): void {
      drawing.chooseTool('select');
      selectAll(drawing.editor);
    },
  },
  cut: { group: 'editing', keys: ['$mod+X'], enabled: hasSelection, run: ({ clipboard }) => clipboard.copy(true) },
  copy: { group: 'editing', keys: ['$mod+C'], enabled: hasSelection, run: ({ clipboard }) => clipboard.copy(false) },
  paste: { group: 'editing', run: ({ clipboard }) => clipboard.pasteFromSystem() },
  erase: {
    group: 'editing',
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: ({ drawing }) => deleteSelection(drawing.editor),
  },
  flipHorizontal: {
    group: 'editing',
    keys: ['Shift+H'],
    run: ({ drawing }) => flipSelection(drawing.editor, 'horizontal'),
  },
  flipVertical: {
    group: 'editing',
    keys: ['Shift+V'],
    run: ({ drawing }) => flipSelection(drawing.editor, 'vertical'),
  },
  rotate: { group: 'editing', keys: ['Shift+R'], run: ({ drawing }) => rotateSelection(drawing.editor) },
  clear: { group: 'editing', run: ({ drawing }) => drawing.editor.clear() },
  shuffle: { group: 'editing', keys: ['Shift+S'], run: ({ generating }) => generating.shuffle() },
  cancel: { group: 'editing', keys: ['Escape'], run: cancelWhatIsOpen },

  examples: dialog('examples'),
  maps: dialog('maps'),
  export: dialog('export', ['$mod+S']),
  check: dialog('check'),
  share: dialog('share'),
  trials: { ...dialog('trials'), enabled: hasSearches },
  help: dialog('help', ['?']),
} satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

/** Everything a button or a shortcut can do. The controls, the key bindings and the help are derived from it. */
export const COMMANDS: Readonly<Record<CommandId, Command>> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

export function isEnabled(playground: Playground, id: CommandId): boolean {
  return playground.ready.value && (COMMANDS[id].enabled?.(playground) ?? true);
}

export async function runCommand(playground: Playground, id: CommandId): Promise<void> {
  if (!isEnabled(playground, id)) return;
  try {
    const running = COMMANDS[id].run(playground);
    playground.redraw();
    await running;
  } catch (error) {
    playground.notices.report(error);
  }
}
