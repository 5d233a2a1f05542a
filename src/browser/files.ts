import type { Playground } from '../app/playground.ts';
import { isTyping } from './keys.ts';

/** A download's address is kept this long, so that a slow browser has started reading it. */
const DOWNLOAD_GRACE_MS = 30_000;

export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** Opens what is dropped or pasted anywhere on the page. */
export function listenToDropsAndPastes(
  { dialog, clipboard, opening, tab }: Pick<Playground, 'dialog' | 'clipboard' | 'opening' | 'tab'>,
  pastedName: () => string,
): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    const text = data?.getData('text/plain');
    if (!file && (isTyping(event.target) || dialog.value)) return;
    event.preventDefault();
    // Nothing is pasted into a map that is out of sight, and a dropped file is shown.
    if (dialog.value || (tab.value === 'puzzles' && !(file && event.type === 'drop'))) return;
    if (tab.value === 'puzzles') tab.value = 'watch';
    if (event.type === 'paste' && clipboard.pasteIfNewer(text ?? '')) return;
    // A spreadsheet puts both its cells and a picture of them on the clipboard; the cells are what is meant.
    if (text && (event.type === 'paste' || !file)) clipboard.paste(text, pastedName());
    else if (file) opening.file(file);
  };
  for (const type of ['blur', 'copy', 'cut']) window.addEventListener(type, () => clipboard.noteOtherCopy());
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => receive(event, event.dataTransfer));
  window.addEventListener('paste', (event) => receive(event, event.clipboardData));
}
