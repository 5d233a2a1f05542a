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

const hasSearches = ({ searches, editing }: Playground): boolean =>
  hasMarkers(editing.map) &&
  searches.panes.value.some((pane, index) => pane.algorithm !== null && !searches.runOf(index).refusal);
const hasSelection = ({ editing }: Playground): boolean => editing.editor.selection !== null;
const pointsAtCell = ({ editing }: Playground): boolean => editing.inspected !== null;

function transport(keys: readonly string[], run: (playback: Playground['searches']['playback']) => void): Command {
  return { group: 'playback', keys, enabled: hasSearches, run: ({ searches }) => run(searches.playback) };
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
    run: (playground) => run(playground, cellAt(playground.editing.map, playground.editing.inspected ?? [0, 0])),
  };
}

function cancelWhatIsOpen({ editing, inspection, notices }: Playground): void {
  if (editing.busy) editing.cancel();
  else if (editing.resizing.value) editing.resizing.value = null;
  else if (editing.editor.selection) deselect(editing.editor);
  else {
    editing.carving = editing.cursor.value = inspection.checked.value = null;
    notices.dismiss(({ lasting }) => !lasting);
  }
}

const TABLE = {
  restart: transport(['Home'], (playback) => playback.seek(0)),
  stepBack: transport([','], (playback) => playback.stepBy(-1)),
  play: transport(['Space'], (playback) => (playback.playing ? playback.pause() : playback.play())),
  step: transport(['.'], (playback) => playback.stepBy(1)),
  finish: transport(['End'], (playback) => playback.seek(Infinity)),
  firstVisit: atInspectedCell(['Shift+J'], ({ inspection, editing }, cell) =>
    inspection.goToFirstVisit(editing.map, cell),
  ),
  breakpoint: atInspectedCell(['Shift+B'], ({ inspection }, cell) => inspection.toggleBreakpoint(cell)),
  divergence: {
    group: 'playback',
    keys: ['Shift+P'],
    enabled: ({ searches }) => searches.players.length > 1,
    run: ({ inspection, camera, editing }) =>
      inspection.goToDivergence((cell) => camera.reveal(pointOf(editing.map, cell))),
  },

  zoomIn: { group: 'view', keys: ['+', '='], run: ({ camera }) => camera.zoomBy(ZOOM_STEP) },
  zoomOut: { group: 'view', keys: ['-'], run: ({ camera }) => camera.zoomBy(1 / ZOOM_STEP) },
  fit: { group: 'view', keys: ['Shift+F'], run: ({ camera }) => camera.fit() },

  undo: {
    group: 'editing',
    keys: ['$mod+Z'],
    enabled: ({ editing }) => editing.editor.canUndo,
    run: ({ editing }) => editing.editor.undo(),
  },
  redo: {
    group: 'editing',
    keys: ['$mod+Shift+Z', '$mod+Y'],
    enabled: ({ editing }) => editing.editor.canRedo,
    run: ({ editing }) => editing.editor.redo(),
  },
  wall: { group: 'editing', keys: ['W'], run: ({ editing }) => editing.chooseValue(WALL) },
  smallerBrush: {
    group: 'editing',
    keys: ['['],
    run: ({ editing }) => editing.setBrushSize(editing.brushSize.value - 1),
  },
  largerBrush: {
    group: 'editing',
    keys: [']'],
    run: ({ editing }) => editing.setBrushSize(editing.brushSize.value + 1),
  },
  selectAll: {
    group: 'editing',
    keys: ['$mod+A'],
    run({ editing }): void {
      editing.chooseTool('select');
      selectAll(editing.editor);
    },
  },
  cut: { group: 'editing', keys: ['$mod+X'], enabled: hasSelection, run: ({ clipboard }) => clipboard.copy(true) },
  copy: { group: 'editing', keys: ['$mod+C'], enabled: hasSelection, run: ({ clipboard }) => clipboard.copy(false) },
  paste: { group: 'editing', run: ({ clipboard }) => clipboard.pasteFromSystem() },
  erase: {
    group: 'editing',
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: ({ editing }) => deleteSelection(editing.editor),
  },
  flipHorizontal: {
    group: 'editing',
    keys: ['Shift+H'],
    run: ({ editing }) => flipSelection(editing.editor, 'horizontal'),
  },
  flipVertical: {
    group: 'editing',
    keys: ['Shift+V'],
    run: ({ editing }) => flipSelection(editing.editor, 'vertical'),
  },
  rotate: { group: 'editing', keys: ['Shift+R'], run: ({ editing }) => rotateSelection(editing.editor) },
  clear: { group: 'editing', run: ({ editing }) => editing.editor.clear() },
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
