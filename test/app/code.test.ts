import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { goToMistake, openTrace } from '../../src/app/code/own-steps.ts';
import { CodeSession } from '../../src/app/code/session.ts';
import { STARTERS } from '../../src/app/code/starters.ts';
import { readLink, writeLink } from '../../src/formats/saved/link.ts';
import {
  createMap,
  createSolver,
  documentOf,
  generate,
  readMap,
  solve,
  writeMap,
  writeTrace,
} from '../../src/index.ts';
import { CODE_EN } from '../../src/ui/code/words.ts';
import { RIGHT } from '../stress/programs.ts';
import { openTab } from './fake-host.ts';

const DIJKSTRA = RIGHT['Dijkstra, oldest of a tie first'];
const starter = (id) => STARTERS[id](CODE_EN.comments[id]);

function withCode(page) {
  page.tab.value = 'code';
  const session = new CodeSession(page);
  /** Does something, and returns the report that follows. */
  const after = async (action) => {
    session.runner.report.value = null;
    await action();
    await vi.waitFor(() => expect(page.settle() ?? session.runner.report.value).not.toBeNull(), {
      interval: 2,
      timeout: 60_000,
    });
    page.settle();
    return session.runner.report.value;
  };
  const own = () => page.searches.runOf(0);
  return { ...page, session, after, own, run: (source) => after(() => session.run(source)) };
}

async function codeTab(map) {
  const page = withCode(await openTab());
  if (map) page.documents.show(documentOf(map, 'map'));
  return page;
}

const codesOf = ({ messages }) => messages.map(({ code }) => code.split('.')[1]);

test('a right search takes the steps of the built-in one, races it, and runs again as the map is painted', async () => {
  const page = await codeTab(readMap('S.9\n.#.\n..G'));
  expect((await page.run(DIJKSTRA)).ok).toBe(true);
  expect(page.own().player.search.outcome()).toMatchObject({ found: true, cost: 4 });
  expect(page.race.walks.value.map(({ steps }) => steps)).toEqual([4, 4]);
  await page.after(() => page.paint([0, 1]));
  expect(page.own().player.search.outcome()).toMatchObject({ found: true, cost: 12 });
});

test('rewinding a long recording shows what playing it showed', async () => {
  const page = await codeTab(generate('terrain', { width: 400, height: 400, seed: 1 }));
  page.session.run(DIJKSTRA);
  await vi.waitFor(() => expect(page.searches.own.value).not.toBeNull(), { timeout: 60_000 });
  const pictureAt = (position) => {
    page.searches.seek(position);
    page.settle();
    const { search } = page.own().player;
    const cells = Array.from({ length: 1600 }, (_, index) => index * 100 + 7).filter((cell) => search.markOf(cell));
    return JSON.stringify([
      search.queueSize,
      search.current,
      cells.map((cell) => [search.markOf(cell), search.costOf(cell), search.parentOf(cell)]),
    ]);
  };
  const [early, late] = [pictureAt(150_000), pictureAt(280_000)];
  pictureAt(Infinity);
  expect([pictureAt(280_000), pictureAt(150_000), pictureAt(280_000)]).toEqual([late, early, late]);
  expect(page.own().player.historyBytes).toBe(0);
});

test('the first mistake is gone to, and explained', async () => {
  const page = await codeTab(readMap('S9G\n...'));
  await page.run(starter('bfs'));
  const report = await page.after(() => goToMistake(page.session, 'dijkstra'));
  expect(report).toMatchObject({ ok: false, at: [1, 0], instead: [0, 1] });
  expect(page.own().player.search.current).toBe(1);
  expect((await page.after(() => goToMistake(page.session, 'bfs'))).ok).toBe(true);
});

test('Test it opens the failure, goes on testing like the first map, and undo takes the mended code back', async () => {
  const page = await codeTab();
  const { width } = page.editing.map;
  page.session.edit(starter('bug'));
  const report = await page.after(() => page.session.test(starter('bug'), 'failure'));
  expect(codesOf(report).slice(0, 3)).toEqual(['shrunk', 'dearer', 'keepsFirst']);
  const manual = readFileSync(new URL('../../docs/your-own-search.md', import.meta.url), 'utf8');
  expect(manual).toContain(writeMap(page.editing.map).replace(/^(?=.)/gm, '   '));
  const blindToWater = starter('astar').replace('+ cost', '+ (cost === 9 ? 1 : cost)');
  expect((await page.after(() => page.session.test(blindToWater, 'failure'))).ok).toBe(false);
  page.session.edit(starter('astar'));
  expect((await page.after(() => page.session.test(starter('astar'), 'failure'))).ok).toBe(true);
  for (const _ of [1, 2]) page.commands.run('undo');
  expect([page.editing.map.width, page.documents.current.code]).toEqual([width, starter('astar')]);
});

test('a heuristic drives the built-in A*, and is marked where it is too high', async () => {
  const page = await codeTab(readMap('S.3G'));
  expect([...(await page.run(starter('heuristic'))).tooHigh]).toEqual([0, 2]);
  expect(page.own().player.search.estimateOf(0)).toBe(6);
  const octile =
    'const heuristic = ([x, y], [a, b]) => Math.max(a - x, b - y) + (Math.SQRT2 - 1) * Math.min(a - x, b - y)';
  page.documents.show(
    documentOf(
      { ...createMap(40, 30), start: [0, 0], goals: [[39, 29]], rules: { moves: '8', countStart: false } },
      '',
    ),
  );
  expect(codesOf(await page.run(octile))).toEqual(['admissible']);
  page.documents.show(documentOf(readMap('Sp....pG', { legend: { p: 'portal' } }), ''));
  expect((await page.run(starter('heuristic'))).ok).toBe(false);
  expect(page.own().player.search.estimateOf(0)).toBe(14);
});

test.each([
  ['function search(problem) {\n  null.x;\n}', 'threw', 2],
  ['function search(problem) {\n\n  problem.next(problem.next(problem.start)[0]);\n}', 'notAState', 3],
  ['function search(problem) {\n  for (;;) problem.next(problem.start);\n}', 'endless', 2],
  ['function search() {\n  for (;;) console.log(1);\n}', 'flooded', 2],
  ['function search() {}', 'notAPath', undefined],
  ['const search = (problem) => [problem.start];', 'pathEnd', undefined],
  ['function heuristic() {}', 'badEstimate', undefined],
  ['let other;', 'noFunction', undefined],
])('%j is reported', async (source, row, line) => {
  const report = await (await codeTab(readMap('S.G'))).run(source);
  expect([report.ok, codesOf(report)[0], report.line]).toEqual([false, row, line]);
});

test('code is saved and travels in a link, and then waits for Run', async () => {
  const source = `console.log('ran', new Map([[1, { a: [2] }]]));\n${DIJKSTRA}`;
  const author = await codeTab(readMap('S.G'));
  author.session.edit(source);
  await author.run(source);
  expect(author.session.runner.logs.value).toEqual(['ran { 1: { a: [2] } }']);
  const reader = await codeTab();
  await reader.run(DIJKSTRA);
  reader.documents.show(readLink(writeLink(author.documents.current)));
  for (const page of [reader, withCode(await reader.reload()), withCode(await author.reload())]) {
    page.paint([1, 0]);
    await new Promise((resolve) => setTimeout(resolve, 20));
    page.settle();
    expect([page.session.source.value, page.session.runner.logs.value, page.own().refusal.code]).toEqual([
      source,
      [],
      'app.notRun',
    ]);
  }
});

test('a starter can give back the code that it replaced', async () => {
  const { session } = await codeTab();
  session.edit('// mine');
  for (const id of ['astar', 'bug']) session.startFrom(starter(id));
  expect(session.replaced.value).toBe('// mine');
});

test('a trace and a bare list of cells are replayed', async () => {
  const map = readMap('S9.\n.3G');
  const page = await codeTab(map);
  const trace = [...writeTrace(createSolver(map, { algorithm: 'dijkstra' }).operations())].join('');
  await page.after(() => openTrace(page.session, new Blob([trace])));
  const { search } = page.own().player;
  expect([search.operations, search.outcome().cost]).toEqual([trace.trim().split('\n').length, solve(map).cost]);
  await page.after(() => openTrace(page.session, new Blob(['0 0\n0 1\n1 0\n'])));
  expect(await page.after(() => goToMistake(page.session, 'dijkstra'))).toMatchObject({ at: [1, 0], instead: [1, 1] });
  expect(page.own().player.search.current).toBe(1);
});

test('a test ends when another map is opened, and leaves that map on show', async () => {
  const page = await codeTab();
  const testing = page.session.test(starter('bug'), 'failure');
  page.documents.show(documentOf(readMap('S.G'), 'Another'));
  await testing;
  expect([page.documents.current.name, page.session.testing.value]).toEqual(['Another', null]);
});
