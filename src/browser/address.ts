import { firstDocument } from '../app/first-document.ts';
import { appMessage } from '../app/messages.ts';
import type { Playground } from '../app/playground.ts';

type Parts = Pick<Playground, 'opening' | 'savedMaps' | 'documents' | 'notices' | 'editing'>;

/** The file that the `meiro` command serves beside the page. */
async function openServedFile({ opening, notices }: Parts, name: string, walls: string | undefined): Promise<boolean> {
  const response = await fetch('./file').catch(() => null);
  if (response?.ok) return opening.file(new File([await response.blob()], name), walls);
  notices.show({ tone: 'error', messages: [appMessage('notFetched', name)] });
  return false;
}

/** Shows what the address names; failing that, the saved work; failing that, the first screen. */
export async function openAddress(parts: Parts): Promise<'named' | 'saved' | 'first'> {
  const { opening, savedMaps, documents, notices, editing } = parts;
  const query = new URLSearchParams(location.search);
  const file = query.get('file');
  const openLink = async (): Promise<boolean> => location.hash.length > 1 && opening.link(location.hash.slice(1));
  window.addEventListener('hashchange', openLink);

  if (await (file === null ? openLink() : openServedFile(parts, file, query.get('walls') ?? undefined))) return 'named';
  // Showing a map clears the notices, but the reason why it is not the one asked for must stay.
  const problems = [...notices.shown.peek()];
  const isFirst = !(await savedMaps?.restore()) && !editing.ready.value;
  if (isFirst) {
    problems.push(...notices.shown.peek());
    documents.show(firstDocument());
  }
  for (const problem of problems) notices.show(problem);
  return isFirst ? 'first' : 'saved';
}
