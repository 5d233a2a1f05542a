import type { Signal } from '@preact/signals';
import { deleteSelection, deselect, flipSelection, rotateSelection, selectAll } from '../editor/selection.ts';
import { hasMarkers, WALL } from '../grid/map.ts';
import type { Playback } from '../playback/playback.ts';
import type { SelectionClipboard } from './state/clipboard.ts';
import type { Dialog } from './state/dialog.ts';
import type { EditorState } from './state/editor-state.ts';
import type { SearchInspection } from './state/inspection.ts';
import type { ShownParts } from './state/scene-state.ts';

const ZOOM_STEP = 1.4;

interface Parts extends ShownParts {
  readonly clipboard: SelectionClipboard;

  readonly dialog: Signal<Dialog | null>;
}

export interface Command {
  readonly group: 'playback' | 'view' | 'editing' | 'general';
  /** `$mod` is Control, or Command on a Mac. Only letters and named keys take `Shift`. The first is the one shown. */
  readonly keys?: readonly string[];
  enabled?(parts: Parts): boolean;
  run(parts: Parts): unknown;
}

const hasSearches = ({ settings, searches, editing }: Parts): boolean =>
  hasMarkers(editing.map) && settings.panes.value.some((pane, at) => pane.algorithm && !searches.runOf(at).refusal);
const hasSelection = ({ editing }: Parts): boolean => editing.editor.selection !== null;

function transport(key: string, run: (playback: Playback) => void): Command {
  return { group: 'playback', keys: [key], enabled: hasSearches, run: ({ searches }) => searches.control(run) };
}

function inspect(key: string, enabled: Command['enabled'], run: (inspection: SearchInspection) => void): Command {
  return { group: 'playback', keys: [key], enabled, run: ({ inspection }) => run(inspection) };
}

function edit(keys: string[], run: (editing: EditorState) => void, enabled?: Command['enabled']): Command {
  return { group: 'editing', keys, enabled, run: ({ editing }) => run(editing) };
}

function dialog(name: Exclude<Dialog['name'], 'walls'>, keys?: readonly string[]): Command {
  return { group: 'general', keys, run: (parts) => Object.assign(parts.dialog, { value: { name } }) };
}

function cancelWhatIsOpen({ editing, focus, generating, checking, notices }: Parts): void {
  if (editing.busy.value) editing.cancel();
  else if (editing.resizing.value) editing.resizing.value = null;
  else if (editing.editor.selection) deselect(editing.editor);
  else {
    generating.stopCarving();
    focus.pick(null);
    checking.dismiss();
    notices.dismiss(({ lasting }) => !lasting);
  }
}

function playOrPause({ demos, race, searches }: Parts): void {
  if (demos.running.value) demos.running.value.togglePause?.();
  else if (race.phase.value === 'walking') race.togglePause();
  else searches.control((playback) => (playback.playing ? playback.pause() : playback.play()));
}

function finish({ race, searches }: Parts): void {
  searches.seek(Infinity);
  race.skip();
}

function selectEverything(editing: EditorState): void {
  editing.chooseTool('select');
  selectAll(editing.editor);
}

const hasCell = (parts: Parts): boolean => parts.inspection.cell !== null && hasSearches(parts);
const hasTwoSearches = ({ searches }: Parts): boolean => searches.state.value.players.length > 1;
const hasRoutes = ({ race }: Parts): boolean => race.walks.value.some(Boolean);
const canUndo = ({ editing }: Parts): boolean => editing.editor.canUndo;
const canRedo = ({ editing }: Parts): boolean => editing.editor.canRedo;

const TABLE = {
  restart: transport('Home', (playback) => playback.seek(0)),
  stepBack: transport(',', (playback) => playback.stepBy(-1)),
  play: {
    group: 'playback',
    keys: ['Space'],
    enabled: (parts) => hasSearches(parts) || parts.demos.shown.value === 'crowd',
    run: playOrPause,
  },
  step: transport('.', (playback) => playback.stepBy(1)),
  finish: { group: 'playback', keys: ['End'], enabled: hasSearches, run: finish },
  walkAgain: { group: 'playback', keys: ['Shift+W'], enabled: hasRoutes, run: ({ race }) => race.start() },
  firstVisit: inspect('Shift+J', hasCell, (inspection) => inspection.goToFirstVisit()),
  breakpoint: inspect('Shift+B', hasCell, (inspection) => inspection.toggleBreakpoint()),
  divergence: inspect('Shift+P', hasTwoSearches, (inspection) => inspection.goToDivergence()),

  zoomIn: { group: 'view', keys: ['+', '='], run: ({ camera }) => camera.zoomBy(ZOOM_STEP) },
  zoomOut: { group: 'view', keys: ['-'], run: ({ camera }) => camera.zoomBy(1 / ZOOM_STEP) },
  fit: { group: 'view', keys: ['Shift+F'], run: ({ camera }) => camera.fit() },

  undo: edit(['$mod+Z'], ({ editor }) => editor.undo(), canUndo),
  redo: edit(['$mod+Shift+Z', '$mod+Y'], ({ editor }) => editor.redo(), canRedo),
  wall: edit(['W'], (editing) => editing.chooseValue(WALL)),
  smallerBrush: edit(['['], (editing) => editing.setBrushSize(editing.brushSize.value - 1)),
  largerBrush: edit([']'], (editing) => editing.setBrushSize(editing.brushSize.value + 1)),
  selectAll: edit(['$mod+A'], selectEverything),
  cut: { group: 'editing', keys: ['$mod+X'], enabled: hasSelection, run: ({ clipboard }) => clipboard.copy(true) },
  copy: { group: 'editing', keys: ['$mod+C'], enabled: hasSelection, run: ({ clipboard }) => clipboard.copy(false) },
  paste: { group: 'editing', run: ({ clipboard }) => clipboard.pasteFromSystem() },
  erase: edit(['Delete', 'Backspace'], ({ editor }) => deleteSelection(editor), hasSelection),
  flipHorizontal: edit(['Shift+H'], ({ editor }) => flipSelection(editor, 'horizontal')),
  flipVertical: edit(['Shift+V'], ({ editor }) => flipSelection(editor, 'vertical')),
  rotate: edit(['Shift+R'], ({ editor }) => rotateSelection(editor)),
  clear: edit([], ({ editor }) => editor.clear()),
  shuffle: { group: 'editing', keys: ['Shift+S'], run: ({ generating }) => generating.shuffle() },
  fillWithMaze: { group: 'editing', run: ({ generating }) => generating.fillWithMaze() },
  cancel: { group: 'editing', keys: ['Escape'], run: cancelWhatIsOpen },

  examples: dialog('examples'),
  maps: dialog('maps'),
  export: dialog('export', ['$mod+S']),
  print: dialog('print', ['$mod+P']),
  make: dialog('make'),
  check: dialog('check'),
  share: dialog('share'),
  trials: { ...dialog('trials'), enabled: hasSearches },
  help: dialog('help', ['?']),
} satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

/** Everything a button or a shortcut can do. The controls, the key bindings and the help are derived from it. */
export const COMMANDS: Readonly<Record<CommandId, Command>> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

export class Commands {
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  isEnabled(id: CommandId): boolean {
    return this.parts.editing.ready.value && (COMMANDS[id].enabled?.(this.parts) ?? true);
  }

  run(id: CommandId): void {
    if (this.isEnabled(id)) this.parts.notices.attempt(() => COMMANDS[id].run(this.parts));
  }

  /** Returns whether a command of these groups took the shortcut. */
  runShortcut(name: string, groups: readonly Command['group'][]): boolean {
    const id = COMMAND_IDS.find((each) => groups.includes(COMMANDS[each].group) && COMMANDS[each].keys?.includes(name));
    if (!id || !this.isEnabled(id)) return false;
    this.run(id);
    return true;
  }
}
