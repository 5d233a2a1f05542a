import type { Message } from '../../base/message.ts';
import type { MapDocument } from '../../grid/document.ts';
import type { Host } from '../host.ts';
import type { ExportInput } from './export-files.ts';
import type { WorkerJobs } from './worker-jobs.ts';

export interface ExportParts {
  readonly jobs: WorkerJobs;
  readonly host: Host;
}

export function download({ host }: ExportParts, file: Blob, { name, recipe }: MapDocument, extension: string): void {
  host.download(file, (name || `${recipe.generator}-${recipe.seed}`) + extension);
}

/** Downloads a map or its searches as a file. Resolves to what the format would lose, or to null if cancelled. */
export async function saveFile(
  parts: ExportParts,
  input: Pick<ExportInput, 'kind' | 'document'> & Partial<ExportInput>,
): Promise<Message[] | null> {
  const exported = await parts.jobs.run('exporting', 'export', { lossy: false, pane: 0, ...input });
  if (!exported || 'losses' in exported) return exported?.losses ?? null;
  download(parts, exported.file, input.document, exported.extension);
  return [];
}
