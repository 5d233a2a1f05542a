import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Crowd } from '../../src/app/demos/crowd.ts';
import { MovementRange } from '../../src/app/demos/range.ts';
import { readLink, writeLink } from '../../src/formats/saved/link.ts';
import { cellAt, createMap, WALL } from '../../src/grid/map.ts';
import { createSolver } from '../../src/search/by-id.ts';
import { createStorage, openTab } from './fake-host.ts';

async function showing(id, Kind, system = {}) {
  const tab = await openTab();
  tab.preferences.system.value = { ...tab.preferences.system.value, reducedMotion: false, ...system };
  await tab.opening.example(id, '');
  tab.settle();
  const demo = new Kind(tab);
  tab.demos.running.value = demo;
  const run = (frames) => Array.from({ length: frames }, () => tab.frame(100));
  return { tab, demo, run, walkers: () => tab.scene.value.panes[0].walkers };
}

const column = (tab, x, from) => Array.from({ length: tab.editing.map.height - from }, (_, y) => (from + y) * 44 + x);

test('a crowd goes round walls that are painted in its way, and never through them', async () => {
  const { tab, demo, run, walkers } = await showing('crowd', Crowd);
  run(5);
  tab.editing.editor.setCells(column(tab, 28, 1), WALL);
  const { cells } = tab.editing.map;
  const usedTheGap = new Set();
  for (let frame = 0; frame < 200; frame++) {
    expect(walkers().filter(({ walk }) => cells[walk.cellAt(0)] === WALL || cells[walk.cellAt(1)] === WALL)).toEqual(
      [],
    );
    for (const { walk, character } of walkers()) if (walk.cellAt(0) === 28) usedTheGap.add(character);
    run(1);
  }
  expect([tab.demos.shown.value, walkers().length]).toEqual(['crowd', 400]);
  expect(Math.min(usedTheGap.size, demo.arrivals)).toBeGreaterThan(200);
});

test('a crowd asks for no frames while it is paused or has no way, and goes on when it has one', async () => {
  const { tab, demo, run, walkers } = await showing('crowd', Crowd);
  tab.commands.run('play');
  const before = tab.scene.value;
  run(3);
  expect([tab.scheduler.inMotion, tab.scene.value === before]).toEqual([false, true]);
  tab.commands.run('play');
  const goal = cellAt(tab.editing.map, tab.editing.map.goals[0]);
  tab.editing.editor.setCells([goal - 1, goal + 1, goal - 44, goal + 44], WALL);
  run(30);
  expect([tab.scheduler.inMotion, demo.stranded.value]).toEqual([false, true]);
  tab.editing.editor.undo();
  run(3);
  expect([tab.scheduler.inMotion, walkers().every(({ walk }) => walk.steps === 1)]).toEqual([true, true]);
});

test('under reduced motion a crowd stands until it is played', async () => {
  const { tab, walkers } = await showing('crowd', Crowd, { reducedMotion: true });
  expect([tab.scheduler.inMotion, walkers().length]).toEqual([false, 400]);
});

test('a crowd names what it cannot do', async () => {
  const { tab, demo, walkers } = await showing('crowd', Crowd);
  tab.editing.setRules({ breaks: 1 });
  expect([demo.field.value.refusal.text, demo.moving, walkers()]).toEqual(['field cannot handle breaks.', false, []]);
  tab.editing.editor.replace(createMap(600, 600), tab.editing.origin);
  expect(demo.field.value.refusal.text).toMatch(/512 × 512/);
});

test('the range follows strokes, undo and its budget, and shows the way to a cell', async () => {
  const { tab, walkers } = await showing('range', MovementRange);
  const changes = [() => tab.paint([11, 6]), () => tab.demos.set('budget', 5), () => tab.editing.editor.undo()];
  for (const change of changes) {
    const before = tab.scene.value.panes[0].range.size;
    change();
    const { map } = tab.editing;
    const expected = createSolver(map).reach(map.start, tab.demos.budget.value);
    expect([...tab.scene.value.panes[0].range]).toEqual(expected.map(({ at, cost }) => [cellAt(map, at), cost]));
    expect(expected.length).not.toBe(before);
  }
  tab.focus.pointAt([11, 4], 0);
  expect(walkers()[0].walk.steps).toBe(3);
});

test('with no cell pointed at, the range shows the way to a goal within it, and with no start nothing', async () => {
  const { tab, demo, walkers } = await showing('range', MovementRange);
  expect(walkers()[0].walk.steps).toBe(0);
  tab.demos.set('budget', 40);
  const { map } = tab.editing;
  const [{ walk }] = walkers();
  expect(walk.cellAt(walk.steps)).toBe(cellAt(map, map.goals[0]));
  tab.editing.editor.replace({ ...map, start: null }, tab.editing.origin);
  expect([tab.editing.map.start, demo.costs.value.answer.size]).toEqual([null, 0]);
});

test('a larger unit leaves nobody standing in a wall', async () => {
  const { tab, run, walkers } = await showing('crowd', Crowd);
  tab.editing.setRules({ unitSize: 2 });
  run(10);
  expect(walkers().filter(({ walk }) => walk.steps === 0).length).toBe(0);
  expect(walkers().length).toBe(400);
});

test.each([
  ['crowd', 'walkers', 750],
  ['range', 'budget', 7],
])('%s and its %s survive an edit, a reload and a link', async (id, setting, value) => {
  const tab = await openTab();
  await tab.opening.example(id, 'Mine');
  tab.demos.set(setting, value);
  tab.paint([0, 0]);
  const pupil = await openTab();
  await pupil.opening.link(writeLink(tab.documents.current));
  for (const { demos } of [await tab.reload(), pupil])
    expect([demos.shown.value, demos[setting].value]).toEqual([id, value]);
});

test('the frozen link to a crowd still opens', () => {
  const link = readFileSync(new URL('../frozen/v1.crowd-link.txt', import.meta.url), 'utf8');
  expect(readLink(link).panes).toEqual([{ algorithm: null, demo: 'crowd', walkers: 750 }]);
});

test('a stored example that names its demo only as its lesson opens with it', async () => {
  const storage = createStorage();
  const tab = await openTab(storage);
  await tab.opening.example('crowd', '');
  await tab.autosave.flush();
  const { id } = tab.editing.origin.saveRecord;
  const panes = [{ algorithm: null }];
  storage.entries.get(id).settings.panes = storage.records.get(id).panes = panes;
  const reloaded = await openTab(storage, { id, settings: { panes, selected: 0, speed: 40 } });
  expect(reloaded.demos.shown.value).toBe('crowd');
});

test('a demo waits while the Code tab is open', async () => {
  const { tab } = await showing('crowd', Crowd);
  const shownIn = (name) => {
    tab.tab.value = name;
    return tab.demos.shown.value;
  };
  expect(['code', 'watch'].map(shownIn)).toEqual([null, 'crowd']);
});

test('a demo ends with another map or a search', async () => {
  const { tab } = await showing('range', MovementRange);
  await tab.opening.example('table', '');
  expect(tab.demos.shown.value).toBeNull();
  await tab.opening.example('crowd', '');
  tab.settings.setPane(0, { algorithm: 'astar' });
  expect(tab.demos.shown.value).toBeNull();
});

test("an any-angle walker pays its lines' true lengths", async () => {
  const tab = await openTab();
  await tab.opening.example('angle', '');
  tab.searches.seek(Infinity);
  tab.settle();
  const [{ walk }] = tab.scene.value.panes[1].walkers;
  const { width } = tab.editing.map;
  for (let place = 0; place < walk.steps; place++) {
    const [from, to] = [walk.cellAt(place), walk.cellAt(place + 1)];
    const length = Math.hypot((to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width));
    expect(walk.costAt(place + 1) - walk.costAt(place)).toBeCloseTo(length, 9);
  }
  expect([walk.anyAngle, walk.steps > 1]).toEqual([true, true]);
});
