import { copySelection, deleteSelection, paste } from '../editor/selection.ts';
import type { Tiles } from '../grid/map.ts';
import { appMessage } from './messages.ts';
import type { Playground } from './playground.ts';

/** Carries the selection through the system clipboard, as text. */
export class Clipboard {
  private readonly playground: Playground;
  private copied: { tiles: Tiles; text: string } | null = null;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  async copy(cut: boolean): Promise<void> {
    const { drawing, background, host, notices } = this.playground;
    const tiles = copySelection(drawing.editor);
    if (!tiles) return;
    if (cut) deleteSelection(drawing.editor);
    const text = await background.run('exporting', 'writeTiles', tiles);
    if (text === null) return;
    this.copied = { tiles, text };
    await host.writeClipboard(text).catch(() => notices.inform(appMessage('clipboardBlocked')));
  }

  /** For the Paste button, which must ask the browser; the page's own last copy serves if it is refused. */
  async pasteFromSystem(): Promise<void> {
    const { host, notices } = this.playground;
    const text = await host.readClipboard().catch(() => this.copied?.text);
    if (text) await this.paste(text);
    else notices.inform(appMessage('clipboardBlocked'));
  }

  /** With the select tool in hand, or for what this page copied, the text lands on the map. Otherwise it is opened as a map. */
  async paste(text: string, nameIfOpened = ''): Promise<void> {
    const { drawing, background, opening, notices, host } = this.playground;
    const own = this.copied?.text === text.replaceAll('\r\n', '\n') ? this.copied.tiles : null;
    if (text.startsWith(`${host.address}#`))
      return void (await opening.link(text.trim().slice(host.address.length + 1)));
    if (!own && drawing.tool.peek() !== 'select') return void (await opening.file(new File([text], nameIfOpened)));
    try {
      const tiles = own ?? (await background.run('opening', 'readTiles', text));
      if (!tiles) return;
      const { selection } = drawing.editor;
      const at = drawing.inspected ?? [selection?.x ?? 0, selection?.y ?? 0];
      drawing.chooseTool('select');
      paste(drawing.editor, tiles, at);
    } catch (error) {
      notices.report(error);
    }
  }
}
