import { expect, test } from 'vitest';
import { createMap, documentOf, readMap, solve } from '../../src/index.ts';
import { openTab } from './fake-host.ts';

async function showing(text, settings = {}) {
  const tab = await openTab();
  tab.documents.show({ ...documentOf(readMap(text), ''), ...settings });
  tab.settle();
  return tab;
}

const OPEN = 'S....\n.....\n....G';

test('play performs as many operations as the speed and the time allow, then stops at the end', async () => {
  const tab = await showing(OPEN, { speed: 10 });
  tab.commands.run('play');
  for (const ms of [0, 250, 250]) tab.frame(ms);
  expect(tab.searches.state.value).toMatchObject({ playing: true, cursor: 6 });
  tab.settle();
  expect(tab.searches.state.value).toMatchObject({ playing: false, finished: true });
});

test('a document opens at its position', async () => {
  expect((await showing(OPEN, { position: 7 })).searches.state.value.cursor).toBe(7);
});

test('an edit restarts an unfinished run and solves a finished one again', async () => {
  const tab = await showing(OPEN, { position: 7 });
  tab.paint([1, 0]);
  tab.settle();
  expect(tab.searches.state.value.cursor).toBe(0);
  tab.commands.run('finish');
  for (const cell of [
    [1, 1],
    [3, 2],
    [3, 1],
  ])
    tab.paint(cell);
  tab.settle();
  expect(tab.searches.state.value.finished).toBe(true);
  expect(tab.searches.runOf(1).player.summary.cost).toBe(solve(tab.editing.map).cost);
});

test('a cancelled stroke leaves the run and a checked answer as they were, and a finished one does not', async () => {
  const tab = await showing(OPEN);
  await tab.checking.check(new Blob(['DDRRRR']));
  tab.searches.seek(5);
  tab.editing.press([1, 0], false);
  tab.settle();
  expect([tab.searches.state.value.cursor, tab.checking.result.value]).toEqual([0, null]);
  tab.editing.cancel();
  tab.settle();
  expect([tab.searches.state.value.cursor, tab.checking.result.value.ok]).toEqual([5, true]);
  tab.paint([1, 0]);
  expect(tab.checking.result.value).toBe(null);
});

test('the picture is a function of the state: reading it changes nothing, and idling leaves it alone', async () => {
  const tab = await showing(OPEN, { position: 4 });
  const { changedCells } = tab.scene.value.ground;
  const seen = changedCells.count;
  tab.paint([2, 1]);
  tab.settle();
  const picture = tab.scene.value;
  expect(changedCells.since(seen)).toEqual([{ x: 2, y: 1, width: 1, height: 1 }]);
  expect(changedCells.since(seen)).toHaveLength(1);
  tab.frame();
  expect(tab.scene.value).toBe(picture);
});

test('the cell card keeps the cell that the pointer rested on, not those it crossed on its way out', async () => {
  const tab = await showing(OPEN);
  tab.focus.pointAt([1, 1], 1);
  tab.frame(500);
  for (const cell of [[2, 1], [4, 1], null]) tab.focus.pointAt(cell, 1);
  expect([tab.focus.described.value.cell, tab.inspection.pane.value]).toEqual([[1, 1], 1]);
});

test('while a search is behind, pictures that are slow to draw come less often', async () => {
  const picturesWith = async (drawingMs) => {
    const tab = await openTab();
    const map = { ...createMap(9, 9), start: [0, 0], goals: [[8, 8]] };
    tab.documents.show({ ...documentOf(map, ''), position: Infinity });
    let [pictures, shown] = [0, tab.scene.value];
    // The searches never catch up. Each look at the clock moves it on by a hundredth of a millisecond.
    tab.searches.work = () => {};
    for (let frame = 0; frame < 100; frame++) {
      tab.scheduler.work();
      tab.frame();
      if (tab.scene.value === shown) continue;
      [pictures, shown] = [pictures + 1, tab.scene.value];
      tab.scheduler.timeDrawing(() => Array.from({ length: 100 * drawingMs }, tab.host.now));
    }
    return pictures;
  };
  expect(await picturesWith(150)).toBeLessThan((await picturesWith(1)) / 1.5);
});
