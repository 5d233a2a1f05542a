import { appMessage } from '../app/messages.ts';
import type { Notices } from '../app/state/notices.ts';
import type { Autosave } from '../app/storage/autosave.ts';

/** Saves when the page is put away, and asks before it closes on an edit that is not yet stored. */
export function guardUnsavedWork(autosave: Autosave | null): void {
  document.addEventListener('visibilitychange', () => document.hidden && autosave?.flush());
  window.addEventListener('beforeunload', (event) => {
    autosave?.flush();
    if (autosave?.atRisk.length) event.preventDefault();
  });
}

/** Installs the page for offline use. When a new version arrives, this tab goes on as it is until the user reloads it. */
export async function workOffline(autosave: Autosave | null, notices: Notices): Promise<void> {
  const { serviceWorker } = navigator;
  const run = async (): Promise<void> => {
    await autosave?.flush();
    location.reload();
  };
  let installed = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    const action = { label: 'update', run } as const;
    if (installed) notices.show({ tone: 'info', messages: [appMessage('updateReady')], action, lasting: true });
    installed = true;
  });
  serviceWorker.controller?.postMessage(import.meta.url);
  const registration = await serviceWorker.register('./sw.js');
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
}
