import { appMessage } from '../app/messages.ts';
import type { Playground } from '../app/playground.ts';

/** Saves when the page is put away, and asks before it closes on an edit that is not yet stored. */
export function guardUnsavedWork({ shelf }: Playground): void {
  document.addEventListener('visibilitychange', () => document.hidden && shelf?.autosave.flush());
  window.addEventListener('beforeunload', (event) => {
    shelf?.autosave.flush();
    if (shelf?.autosave.atRisk.length) event.preventDefault();
  });
}

/** Installs the page for offline use. A new version waits for the user's word, and for their work to be saved. */
export async function workOffline({ notices, shelf }: Playground): Promise<void> {
  const { registerSW } = await import('virtual:pwa-register');
  const offer = (run: () => void): void =>
    notices.show({
      tone: 'info',
      messages: [appMessage('updateReady')],
      action: { label: 'update', run },
      lasting: true,
    });
  let accepted = false;
  const reloadOnceSaved = async (): Promise<void> => {
    await shelf?.autosave.flush();
    location.reload();
  };
  const update = registerSW({
    onNeedRefresh: () =>
      offer(() => {
        accepted = true;
        update();
      }),
    // An update accepted in another tab does not reload this one under the user's hands.
    onNeedReload: () => (accepted ? reloadOnceSaved() : offer(reloadOnceSaved)),
  });
}
