import { computed, signal } from '@preact/signals';
import { Commands } from './commands.ts';
import type { Host } from './host.ts';
import { FrameScheduler } from './jobs/frame-scheduler.ts';
import { WorkerJobs } from './jobs/worker-jobs.ts';
import { EditingMode } from './modes/editing.ts';
import type { Mode } from './modes/mode.ts';
import { ViewingMode } from './modes/viewing.ts';
import { Camera } from './state/camera.ts';
import { CellFocus } from './state/cell-focus.ts';
import { Checking } from './state/checking.ts';
import { SelectionClipboard } from './state/clipboard.ts';
import type { Dialog } from './state/dialog.ts';
import { EditorState } from './state/editor-state.ts';
import { Generating } from './state/generating.ts';
import { Inspection } from './state/inspection.ts';
import { Notices } from './state/notices.ts';
import { PaneSettings } from './state/pane-settings.ts';
import { Preferences } from './state/preferences.ts';
import { sceneStateOf } from './state/scene-state.ts';
import { Searches } from './state/searches.ts';
import { Autosave } from './storage/autosave.ts';
import { Documents } from './storage/documents.ts';
import { Opening } from './storage/opening.ts';
import { SavedMaps } from './storage/saved-maps.ts';

/** The whole state of the page, with no DOM. Only the controls and `main.ts` see it whole. */
export type Playground = ReturnType<typeof createPlayground>;

/** Makes the parts of the page's state, each from those before it. */
// biome-ignore lint/nursery/useExplicitReturnType: the type is the list of parts, and would only repeat it.
export function createPlayground(host: Host) {
  const preferences = new Preferences();
  const notices = new Notices();
  const camera = new Camera();
  const editing = new EditorState();
  const settings = new PaneSettings();
  const dialog = signal<Dialog | null>(null);
  const { store, now } = host;
  const jobs = new WorkerJobs(host);
  const focus = new CellFocus(editing, now);
  const searches = new Searches({ editing, settings, preferences, now });
  const inspection = new Inspection({ editing, settings, searches, focus, camera, notices });
  const checking = new Checking({ editing, searches, camera, jobs });
  const autosave = store && new Autosave(store, editing.busy, notices);
  const documents = new Documents({ editing, settings, searches, camera, notices, jobs, host, autosave });
  const generating = new Generating({ editing, searches, documents, jobs, notices });
  const opening = new Opening({ editing, documents, jobs, notices, dialog });
  const clipboard = new SelectionClipboard({ editing, focus, opening, jobs, notices, host });
  const shown = { camera, editing, focus, settings, searches, inspection, checking, generating };
  const commands = new Commands({ ...shown, clipboard, notices, dialog });
  const savedMaps = store && autosave && new SavedMaps({ store, autosave, editing, documents, notices });
  const scheduler = new FrameScheduler({ editing, settings, searches, notices, animations: [generating], now });
  const mode = signal<Mode>(new (host.embedded ? ViewingMode : EditingMode)({ camera, editing, focus, commands }));
  const scene = computed(() => sceneStateOf({ ...shown, preferences }));
  editing.versions.map.subscribe(() => camera.setMap(editing.map));
  const stored = { autosave, documents, savedMaps, opening };
  return { ...shown, ...stored, host, preferences, notices, dialog, jobs, clipboard, commands, scheduler, mode, scene };
}
