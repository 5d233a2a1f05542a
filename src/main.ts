import { effect } from '@preact/signals';
import { pictureMaker } from './app/jobs/save-picture.ts';
import { appMessage } from './app/messages.ts';
import { createPlayground } from './app/playground.ts';
import { openAddress } from './browser/address.ts';
import { listenToDropsAndPastes } from './browser/files.ts';
import { runFrames } from './browser/frames.ts';
import { createHost } from './browser/host.ts';
import { listenToPaneKeys, listenToShortcuts } from './browser/keys.ts';
import { guardUnsavedWork, workOffline } from './browser/lifecycle.ts';
import { listenToPointers } from './browser/pointer.ts';
import { followSystem, rememberChoices } from './browser/preferences.ts';
import { Scene } from './scene/scene.ts';
import { renderPage } from './ui/page.tsx';
import { focusPane } from './ui/stage.tsx';
import { Words } from './ui/words.ts';
import './ui/styles/index.css';

async function start(): Promise<void> {
  const playground = createPlayground(createHost());
  const { host, preferences, notices, searches, autosave } = playground;
  followSystem(preferences);
  if (!host.embedded) rememberChoices(preferences);
  // A link is unpacked in a worker while the page is being built.
  const opened = openAddress(playground);

  const ui = { ...playground, words: await Words.load(preferences, notices) };
  const { stage, canvas, drawable } = renderPage(document.body, ui);
  const scene = await Scene.create(canvas);
  drawable.value = scene !== null;
  pictureMaker.hasWebGl = scene !== null;
  pictureMaker.load = async () => (await import('./scene/export/pictures.ts')).makePicture;
  effect(() => playground.camera.setRulers(preferences.chosen.value.rulers));
  runFrames(playground.scheduler, playground.scene, scene);
  document.addEventListener('visibilitychange', () => searches.control((playback) => playback.skipTime()));
  listenToPointers(stage, playground, focusPane);
  listenToPaneKeys(stage, playground.mode);
  listenToShortcuts(playground);
  if (host.embedded) return;

  listenToDropsAndPastes(playground, () => ui.words.t.pastedMap);
  guardUnsavedWork(autosave);
  // A first visit is shown what Meiro does.
  if ((await opened) === 'first' && !preferences.system.value.reducedMotion) playground.commands.run('play');
  // Plain HTTP, a sandbox and some privacy settings allow no service worker; the page then works online only.
  if (import.meta.env.PROD) await workOffline(autosave, notices).catch(() => {});
}

start().catch((error) => {
  const { text } = appMessage('unexpected', String(error));
  document.body.replaceChildren(Object.assign(document.createElement('p'), { role: 'alert', textContent: text }));
  throw error;
});
