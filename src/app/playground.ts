import { computed, signal } from '@preact/signals';
import { isOwn } from './code/own-pane.ts';
import { Commands } from './commands.ts';
import type { Host } from './host.ts';
import { type Animated, FrameScheduler } from './jobs/frame-scheduler.ts';
import { WorkerJobs } from './jobs/worker-jobs.ts';
import { EditingMode } from './modes/editing.ts';
import { ViewingMode } from './modes/viewing.ts';
import { Camera } from './state/camera.ts';
import { CellFocus } from './state/cell-focus.ts';
import { Checking } from './state/checking.ts';
import { SelectionClipboard } from './state/clipboard.ts';
import { Demos } from './state/demos.ts';
import type { Dialog } from './state/dialog.ts';
import { EditorState } from './state/editor-state.ts';
import { Generating } from './state/generating.ts';
import { SearchInspection } from './state/inspection.ts';
import { Look } from './state/look.ts';
import { Notices } from './state/notices.ts';
import { PaneSettings } from './state/pane-settings.ts';
import { Preferences } from './state/preferences.ts';
import { Race } from './state/race.ts';
import { sceneStateOf } from './state/scene-state.ts';
import { Searches } from './state/searches.ts';
import type { StageOwner, Tab } from './state/tabs.ts';
import { Autosave } from './storage/autosave.ts';
import { Documents } from './storage/documents.ts';
import { Opening } from './storage/opening.ts';
import { SavedMaps } from './storage/saved-maps.ts';

/** The whole state of the page, with no DOM. Only the controls and `main.ts` see it whole. */
export type Playground = ReturnType<typeof createPlayground>;

/** Makes the parts of the page's state, each from those before it. A tab with a map of its own makes a second set. */
// biome-ignore lint/nursery/useExplicitReturnType: the type is the list of parts, and would only repeat it.
export function createPlayground(
  host: Host,
  { preferences = new Preferences(), notices = new Notices(), camera = new Camera() } = {},
) {
  const tab = signal<Tab>('watch');
  /** A fragment for the Puzzles tab to open, until it has. */
  const puzzleAddress = signal<string | null>(null);
  const stageOwner = signal<StageOwner | null>(null);
  const editing = new EditorState((reason) => notices.inform(reason));
  const settings = new PaneSettings();
  const dialog = signal<Dialog | null>(null);
  const { store, now } = host;
  const jobs = new WorkerJobs(host);
  const focus = new CellFocus(editing, now);
  const searches = new Searches({ editing, settings, preferences, now });
  const inspected = { editing, settings, searches, focus, preferences, camera, notices };
  const inspection = new SearchInspection(inspected);
  const checking = new Checking({ editing, searches, camera, jobs });
  const autosave = store && new Autosave(store, editing.busy, notices);
  const documents = new Documents({ editing, settings, searches, camera, notices, jobs, host, autosave });
  const generating = new Generating({ editing, searches, documents, jobs, notices });
  const opening = new Opening({ editing, documents, jobs, notices, dialog });
  const clipboard = new SelectionClipboard({ editing, focus, opening, jobs, notices, host });
  const race = new Race(searches, preferences);
  const look = new Look(editing, preferences);
  const demos = new Demos(
    settings,
    computed(() => tab.value === 'watch'),
  );
  const shown = { ...inspected, demos, race, look, inspection, checking, generating };
  const commands = new Commands({ ...shown, clipboard, dialog });
  const savedMaps = store && autosave && new SavedMaps({ store, autosave, editing, documents, notices });
  const animations = (): Animated[] =>
    [generating, race, stageOwner.value, demos.running.value].filter((each) => each !== null);
  const scheduler = new FrameScheduler({ editing, settings, searches, notices, animations, now });
  const ownMode = new (host.embedded ? ViewingMode : EditingMode)({ camera, editing, focus, commands });
  const mode = computed(() => stageOwner.value?.mode.value ?? ownMode);
  const scene = computed(() => (stageOwner.value ? stageOwner.value.scene.value : sceneStateOf(shown)));
  computed(() => scene.value?.map).subscribe((map) => map && camera.setMap(map));
  const rest = { tab, puzzleAddress, stageOwner, autosave, documents, savedMaps, opening };
  computed(() => editing.origin.saveRecord).subscribe(({ code }) => {
    if (code && settings.panes.value.some(isOwn) && tab.value === 'watch' && !host.embedded) tab.value = 'code';
  });
  return { ...shown, ...rest, host, dialog, jobs, clipboard, commands, scheduler, mode, scene };
}
