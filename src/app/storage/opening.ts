import type { Signal } from '@preact/signals';
import { MeiroError } from '../../base/error.ts';
import { assertFileSize } from '../../formats/limits.ts';
import { documentOf, type ViewSettings } from '../../grid/document.ts';
import type { ExampleId } from '../examples.ts';
import { FIRST_SPEED } from '../first-document.ts';
import type { WorkerJobs } from '../jobs/worker-jobs.ts';
import type { Dialog, Reading } from '../state/dialog.ts';
import type { EditorState } from '../state/editor-state.ts';
import { type Notice, type Notices, problemOf } from '../state/notices.ts';
import type { Documents } from './documents.ts';

/** Messages that naming the walls may settle. */
const ABOUT_WALLS = /\.(?:unknownCell|negative|codes|tileNumbers|usedWalls)$/;

interface Parts {
  readonly editing: EditorState;
  readonly documents: Documents;
  readonly jobs: WorkerJobs;
  readonly notices: Notices;
  readonly dialog: Signal<Dialog | null>;
}

/** Opens files and links. A file or link that fails is reported and leaves the map alone; the result says whether it opened. */
export class Opening {
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  async file(file: File, walls?: string): Promise<boolean> {
    const { jobs, documents, notices, dialog } = this.parts;
    const askWalls = (readings: Reading[]): void => {
      dialog.value = { name: 'walls', file, readings };
    };
    const tell = (notice: Notice): void => {
      const aboutWalls = notice.messages.some(({ code }) => ABOUT_WALLS.test(code));
      notices.show(aboutWalls ? { ...notice, action: { label: 'nameWalls', run: () => askWalls([]) } } : notice);
    };
    try {
      assertFileSize(file.size);
      const source = await jobs.run('opening', 'read', { file, walls });
      if (!source) return false;
      const plain = documentOf(source.map, file.name.replace(/(\.meiro)?\.[^.]*$/, ''));
      const document = source.document ?? { ...plain, ...this.ownSettings() };
      documents.show(document.name || document.untouched ? document : { ...document, name: plain.name });
      if (source.notes.length > 0) tell({ tone: 'info', subject: file.name, messages: source.notes });
      return true;
    } catch (error) {
      if (error instanceof MeiroError && error.code === 'formats.zeroOrOne') askWalls(['1', '0', 'none']);
      else tell(problemOf(error, file.name));
      return false;
    }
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
