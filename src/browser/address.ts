import { firstDocument } from '../app/first-document.ts';
import { appMessage } from '../app/messages.ts';
import type { Playground } from '../app/playground.ts';
import type { ReadOptions } from '../formats/read.ts';

type Parts = Pick<Playground, 'opening' | 'savedMaps' | 'documents' | 'notices' | 'editing' | 'tab' | 'puzzleAddress'>;

/** A level of the course, or a lesson's link. */
const PUZZLE_ADDRESS = /^#(puzzles|p\d+\.)/;

/** How the `meiro` command was told to read its file. The reader checks the values. */
function readOptionsIn(query: URLSearchParams): ReadOptions {
  const [walls, legend, wantedCase, layer] = ['walls', 'legend', 'case', 'layer'].map(
    (name) => query.get(name) ?? undefined,
  );
  return { walls, layer, legend: legend && JSON.parse(legend), case: wantedCase ? Number(wantedCase) : undefined };
}

/** The file that the `meiro` command serves beside the page. */
async function openServedFile({ opening, notices }: Parts, name: string, query: URLSearchParams): Promise<boolean> {
  const response = await fetch('./file').catch(() => null);
  try {
    if (response?.ok) return await opening.file(new File([await response.blob()], name), readOptionsIn(query));
  } catch (error) {
    notices.report(error, name);
    return false;
  }
  notices.show({ tone: 'error', messages: [appMessage('notFetched', name)] });
  return false;
}

/** Shows what the address names; failing that, the saved work; failing that, the first screen. */
export async function openAddress(parts: Parts): Promise<'named' | 'saved' | 'first'> {
  const { opening, savedMaps, documents, notices, editing, tab, puzzleAddress } = parts;
  const query = new URLSearchParams(location.search);
  const file = query.get('file');
  const openLink = async (): Promise<boolean> => location.hash.length > 1 && opening.link(location.hash.slice(1));
  const openPuzzle = (hash: string): void => {
    puzzleAddress.value = hash.slice(1);
    tab.value = 'puzzles';
  };
  window.addEventListener('hashchange', async () => {
    if (PUZZLE_ADDRESS.test(location.hash)) openPuzzle(location.hash);
    else if ((await openLink()) && tab.value === 'puzzles') tab.value = 'watch';
  });
  const puzzle = file === null && PUZZLE_ADDRESS.test(location.hash) && location.hash;

  if (!puzzle && (await (file === null ? openLink() : openServedFile(parts, file, query)))) return 'named';
  // Showing a map clears the notices, but the reason why it is not the one asked for must stay.
  const problems = [...notices.shown.peek()];
  const isFirst = !(await savedMaps?.restore()) && !editing.ready.value;
  if (isFirst) {
    problems.push(...notices.shown.peek());
    documents.show(firstDocument());
  }
  for (const problem of problems) notices.show(problem);
  if (puzzle) openPuzzle(puzzle);
  return puzzle ? 'named' : isFirst ? 'first' : 'saved';
}
