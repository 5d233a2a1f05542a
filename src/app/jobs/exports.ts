import type { Message } from '../../base/message.ts';
import type { Host } from '../host.ts';
import type { ExportInput } from './export-files.ts';
import type { WorkerJobs } from './worker-jobs.ts';

/** Downloads a map or its searches as a file. Resolves to what the format would lose, or to null if cancelled. */
export async function saveFile(
  { jobs, host }: { readonly jobs: WorkerJobs; readonly host: Host },
  input: Pick<ExportInput, 'kind' | 'document'> & Partial<ExportInput>,
): Promise<Message[] | null> {
  const exported = await jobs.run('exporting', 'export', { lossy: false, pane: 0, titles: [], ...input });
  if (!exported || 'losses' in exported) return exported?.losses ?? null;
  const { name, recipe } = input.document;
  host.download(exported.file, (name || `${recipe.generator}-${recipe.seed}`) + exported.extension);
  return [];
}
