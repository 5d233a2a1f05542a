import { MeiroError } from '../../base/error.ts';
import { assertFileSize } from '../../formats/limits.ts';
import { mapOf } from '../../generate/generate.ts';
import type { Settings } from '../../grid/document.ts';
import { documentOf, type MapDocument } from '../../grid/document.ts';
import type { ExampleId } from '../examples.ts';
import type { Playground, Reading } from '../playground.ts';
import { type Notice, problemOf } from '../state/notices.ts';
import { newSaveRecord } from './save-record.ts';

/** Messages that naming the walls may settle. */
const ABOUT_WALLS = /\.(?:unknownCell|negative|codes|tileNumbers|usedWalls)$/;

export const FIRST_RECIPE = { generator: 'marsh', seed: 'heron', settings: {} };
export const FIRST_SIZE = { width: 15, height: 15 };
const FIRST_SPEED = 40;

/** The first screen: a marsh that breadth-first search wades through and Dijkstra walks round. */
export function firstDocument(): MapDocument {
  return {
    ...documentOf(mapOf(FIRST_RECIPE, FIRST_SIZE), ''),
    recipe: FIRST_RECIPE,
    untouched: true,
    speed: FIRST_SPEED,
  };
}

/** Opens files and links. A file or link that fails is reported and leaves the map alone; the result says whether it opened. */
export class Opening {
  private readonly playground: Playground;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  async file(file: File, walls?: string): Promise<boolean> {
    const { jobs, documents, notices, dialog } = this.playground;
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
  private ownSettings(): Partial<Settings> {
    const { documents, ready } = this.playground;
    if (!ready.peek() || documents.lesson) return {};
    const { map, panes, selected, speed } = documents.current;
    return { panes, selected, ...(speed !== FIRST_SPEED && speed !== documentOf(map, '').speed && { speed }) };
  }

  async example(id: ExampleId, name: string): Promise<void> {
    const { jobs, documents } = this.playground;
    const document = await jobs.run('opening', 'example', { id, name });
    if (document) documents.show(document, newSaveRecord(name), id);
  }

  async link(fragment: string): Promise<boolean> {
    const { jobs, documents, notices } = this.playground;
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
