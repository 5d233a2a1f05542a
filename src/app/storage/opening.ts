import { type Signal, signal } from '@preact/signals';
import type { Message } from '../../base/message.ts';
import { leavesChoice } from '../../formats/findings.ts';
import { assertFileSize } from '../../formats/limits.ts';
import type { ReadOptions } from '../../formats/read.ts';
import { documentOf, type ViewSettings } from '../../grid/document.ts';
import type { GridMap } from '../../grid/map.ts';
import type { ExampleId } from '../examples.ts';
import { FIRST_SPEED } from '../first-document.ts';
import type { FileReading } from '../jobs/read-file.ts';
import type { WorkerJobs } from '../jobs/worker-jobs.ts';
import type { Dialog } from '../state/dialog.ts';
import type { EditorState } from '../state/editor-state.ts';
import { FileReview } from '../state/file-review.ts';
import type { Notices } from '../state/notices.ts';
import type { Documents } from './documents.ts';
import type { SaveRecord } from './save-record.ts';

/** The file that a map came from, and how it was read. */
interface Opened {
  readonly file: File;
  readonly options: ReadOptions;
}

interface Parts {
  readonly editing: EditorState;
  readonly documents: Documents;
  readonly jobs: WorkerJobs;
  readonly notices: Notices;
  readonly dialog: Signal<Dialog | null>;
}

function hasSource({ excerpt, image }: FileReading): boolean {
  return Boolean(excerpt ?? image);
}

/** Opens files and links. A file or link that fails is reported and leaves the map alone; the result says whether it opened. */
export class Opening {
  private readonly latest = signal<(Opened & { readonly saveRecord: SaveRecord }) | null>(null);
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** The file behind the map on show, if there is a reading of it to look at. */
  get source(): Opened | undefined {
    const latest = this.latest.value;
    return latest && latest.saveRecord === this.parts.editing.origin.saveRecord ? latest : undefined;
  }

  /** A plain file opens at once. One that needed a guess, or that a choice may settle, is put to the user. */
  async file(file: File, options: ReadOptions = {}): Promise<boolean> {
    const reading = await this.read({ file, options });
    if (!reading) return false;
    const { map, refusal, guessed } = reading;
    const ask = (): void => this.ask({ file, options }, reading);
    if (hasSource(reading) && (map ? guessed : leavesChoice(reading))) ask();
    else if (refusal) {
      const action = hasSource(reading) ? ({ label: 'showReading', run: ask } as const) : undefined;
      this.parts.notices.show({
        tone: 'error',
        subject: file.name,
        place: refusal.place,
        messages: [refusal.reason],
        action,
      });
    } else return this.show({ file, options }, reading, reading.notes);
    return false;
  }

  /** Opens the map that a review has come to, if it has come to one. */
  async accept(review: FileReview): Promise<void> {
    const { dialog } = this.parts;
    const request = dialog.value;
    for (let settled: unknown; settled !== review.settled; await settled) settled = review.settled;
    if (dialog.value !== request || !review.reading.value.map) return;
    dialog.value = null;
    this.show({ file: review.file, options: review.options.value }, review.reading.value, []);
  }

  /** Shows how the map on show was read. The file is read again, since the map may have been edited. */
  async review(): Promise<void> {
    const { source } = this;
    const reading = source && (await this.read(source));
    if (reading) this.ask(source, reading);
  }

  private async read({ file, options }: Opened): Promise<FileReading | null> {
    try {
      assertFileSize(file.size);
      return await this.parts.jobs.run('opening', 'read', { file, options });
    } catch (error) {
      this.parts.notices.report(error, file.name);
      return null;
    }
  }

  private ask({ file, options }: Opened, reading: FileReading): void {
    const { jobs, dialog, notices } = this.parts;
    notices.dismiss(({ lasting }) => !lasting);
    dialog.value = { name: 'reading', review: new FileReview(jobs, file, options, reading) };
  }

  private show(opened: Opened, reading: FileReading, notes: readonly Message[]): boolean {
    const { documents, editing, notices } = this.parts;
    const { name } = opened.file;
    try {
      const plain = documentOf(reading.map as GridMap, name.replace(/(\.meiro)?\.[^.]*$/, ''));
      const document = reading.document ?? { ...plain, ...this.ownSettings() };
      documents.show(document.name || document.untouched ? document : { ...document, name: plain.name });
    } catch (error) {
      notices.report(error, name);
      return false;
    }
    if (hasSource(reading)) this.latest.value = { ...opened, saveRecord: editing.origin.saveRecord };
    if (notes.length > 0) notices.show({ tone: 'info', subject: name, messages: notes });
    return true;
  }

  /** The panes and speed that the user chose carry over to a file. An example's do not, nor a speed that came with a map. */
  private ownSettings(): Partial<ViewSettings> {
    const { documents, editing } = this.parts;
    if (!editing.ready.value || documents.lesson.value) return {};
    const { map, panes, selected, speed } = documents.current;
    return { panes, selected, ...(speed !== FIRST_SPEED && speed !== documentOf(map, '').speed && { speed }) };
  }

  async example(id: ExampleId, name: string): Promise<void> {
    const { jobs, documents } = this.parts;
    const document = await jobs.run('opening', 'example', { id, name });
    if (document) documents.show(document, { lesson: id });
  }

  async link(fragment: string): Promise<boolean> {
    const { jobs, documents, notices } = this.parts;
    try {
      const document = await jobs.run('opening', 'readLink', fragment);
      if (document) documents.show(document);
      return document !== null;
    } catch (error) {
      notices.report(error);
      return false;
    }
  }
}
