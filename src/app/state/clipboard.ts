import type { Block } from '../../editor/block.ts';
import { copySelection, deleteSelection, paste } from '../../editor/selection.ts';
import type { Host } from '../host.ts';
import type { WorkerJobs } from '../jobs/worker-jobs.ts';
import { appMessage } from '../messages.ts';
import type { Opening } from '../storage/opening.ts';
import type { CellFocus } from './cell-focus.ts';
import type { EditorState } from './editor-state.ts';
import type { Notices } from './notices.ts';

interface Copy {
  readonly block: Block;
  text?: string | null;
  /** Whether it has reached the system clipboard. */
  written?: boolean;
  /** Whether the user has since had the chance to copy something else. */
  mayBeReplaced?: boolean;
  /** What the system clipboard was seen to hold in its place. */
  olderText?: string;
}

interface Parts {
  readonly editing: EditorState;
  readonly focus: CellFocus;
  readonly opening: Opening;
  readonly jobs: WorkerJobs;
  readonly notices: Notices;
  readonly host: Host;
}

/** Carries the selection through the system clipboard, as text. Where that is late or refused, the page's own copy serves. */
export class SelectionClipboard {
  private readonly parts: Parts;
  private copied: Copy | null = null;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  async copy(cut: boolean): Promise<void> {
    const { editing, jobs, host, notices } = this.parts;
    const block = copySelection(editing.editor);
    if (!block) return;
    const copy: Copy = { block };
    this.copied = copy;
    if (cut) deleteSelection(editing.editor);
    const text = jobs.run('exporting', 'writeCells', block).then((output) => {
      copy.text = output;
      // A slow copy must not land on top of a later one.
      return output !== null && this.copied === copy ? output : Promise.reject();
    });
    try {
      await host.writeClipboard(text);
      copy.written = true;
    } catch {
      if (this.copied === copy && copy.text !== null) notices.inform(appMessage('clipboardBlocked'));
    }
  }

  /** Call when the user leaves the page or copies text in it. */
  noteOtherCopy(): void {
    if (this.copied) this.copied.mayBeReplaced = true;
  }

  /** Pastes the page's own copy if it is newer than `systemText`, and returns whether it did. */
  pasteIfNewer(systemText: string): boolean {
    const copy = this.copied;
    if (!copy || copy.written) return false;
    if (!copy.mayBeReplaced) copy.olderText ??= systemText;
    if (copy.olderText === systemText) this.place(copy.block);
    return copy.olderText === systemText;
  }

  /** For the Paste button, which must ask the browser. */
  async pasteFromSystem(): Promise<void> {
    const { host, notices } = this.parts;
    const copy = this.copied;
    const text = copy && !copy.written && !copy.mayBeReplaced ? '' : await host.readClipboard().catch(() => '');
    if (text) await (this.pasteIfNewer(text) || this.paste(text));
    else if (copy) this.place(copy.block);
    else notices.inform(appMessage('clipboardBlocked'));
  }

  /** With the select tool in hand, or for what this page copied, the text lands on the map. Otherwise it is opened as a map. */
  async paste(text: string, nameIfOpened = ''): Promise<void> {
    const { editing, jobs, opening, notices, host } = this.parts;
    const own = this.copied?.text === text.replaceAll('\r\n', '\n') ? this.copied.block : null;
    if (text.startsWith(`${host.address}#`))
      return void (await opening.link(text.trim().slice(host.address.length + 1)));
    if (!own && editing.tool.peek() !== 'select') return void (await opening.file(new File([text], nameIfOpened)));
    try {
      const block = own ?? (await jobs.run('opening', 'readCells', text));
      if (block) this.place(block);
    } catch (error) {
      notices.report(error);
    }
  }

  private place(block: Block): void {
    const { editing, focus } = this.parts;
    const { selection } = editing.editor;
    const at = focus.inspected.value ?? [selection?.x ?? 0, selection?.y ?? 0];
    editing.chooseTool('select');
    paste(editing.editor, block, at);
  }
}
