import type { Message } from '../../base/message.ts';
import type { Playground } from '../playground.ts';
import type { ExportKind } from './export-files.ts';

/** Downloads the map or its searches as a file. */
export class Exports {
  private readonly playground: Playground;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  /** Resolves to what the format would lose (empty once the file is on its way), or to null if cancelled. */
  async save(
    kind: ExportKind,
    { lossy = false, pane = 0, titles = [] as readonly string[], document = this.playground.documents.current } = {},
  ): Promise<Message[] | null> {
    const { jobs, searches, host } = this.playground;
    const running = titles.map((title, index) => (searches.runOf(index).player ? title : null));
    const exported = await jobs.run('exporting', 'export', { kind, document, lossy, pane, titles: running });
    if (!exported) return null;
    if ('losses' in exported) return exported.losses;
    host.download(
      exported.file,
      (document.name || `${document.recipe.generator}-${document.recipe.seed}`) + exported.extension,
    );
    return [];
  }
}
