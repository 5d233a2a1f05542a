import { appMessage } from './app/messages.ts';
import { Playground } from './app/playground.ts';
import { isEmbedded, openAddress } from './browser/address.ts';
import { listenToDropsAndPastes } from './browser/files.ts';
import { runFrames } from './browser/frames.ts';
import { createHost } from './browser/host.ts';
import { listenToCursorKeys, listenToShortcuts } from './browser/keys.ts';
import { guardUnsavedWork, workOffline } from './browser/lifecycle.ts';
import { listenToPointers } from './browser/pointer.ts';
import { followSystem, rememberChoices } from './browser/preferences.ts';
import { Scene } from './scene/scene.ts';
import { buildPage, explainMissingWebGl } from './ui/page.ts';
import { Words } from './ui/words.ts';

async function start(): Promise<void> {
  const embedded = isEmbedded();
  const playground = new Playground(createHost(embedded));
  followSystem(playground.preferences);
  if (!embedded) rememberChoices(playground.preferences);
  // A link is unpacked in a worker while the page is being built.
  const opened = openAddress(playground);

  const ui = { playground, words: await Words.load(playground.preferences, playground.notices) };
  document.querySelector('.not-started')?.remove();
  const stage = buildPage(document.body, ui, embedded);
  const scene = await Scene.create(stage.canvas, playground);
  if (!scene) explainMissingWebGl(stage, ui);
  runFrames(playground, (nowMs) => scene?.draw(nowMs) ?? false);
  listenToPointers(stage.element, playground, { embedded, focusPane: stage.focusPane });
  listenToCursorKeys(stage.element, playground, embedded);
  listenToShortcuts(playground, embedded);
  if (embedded) return;

  listenToDropsAndPastes(playground, () => ui.words.t.pastedMap);
  guardUnsavedWork(playground);
  await opened;
  // Plain HTTP, a sandbox and some privacy settings allow no service worker; the page then works online only.
  if (import.meta.env.PROD) await workOffline(playground).catch(() => {});
}

start().catch((error) => {
  document.body.replaceChildren(
    Object.assign(document.createElement('p'), {
      role: 'alert',
      textContent: appMessage('unexpected', String(error)).text,
    }),
  );
  throw error;
});
