import { expect, test } from 'vitest';
import { documentOf, readMap } from '../../src/index.ts';
import { openTab } from './fake-host.ts';

/** Breadth-first search pays 10 to wade through the 9, and Dijkstra 4 to walk round it. */
async function playedToTheEnd(system = {}) {
  const tab = await openTab();
  tab.preferences.system.value = { ...tab.preferences.system.value, ...system };
  tab.documents.show({ ...documentOf(readMap('S9G\n...'), ''), speed: 1000 });
  tab.settle();
  expect([tab.race.phase.value, tab.race.walkers]).toEqual(['searching', []]);
  tab.commands.run('play');
  while (tab.race.phase.value === 'searching') tab.frame();
  return tab;
}

const places = ({ race }) => race.walkers.map(({ place }) => Number(place.toFixed(1)));

test('walkers share a clock, and each step takes as long as it costs', async () => {
  const tab = await playedToTheEnd();
  expect(places(tab)).toEqual([0, 0]);
  tab.frame(450);
  expect(places(tab)).toEqual([0.3, 3]);
  tab.commands.run('play');
  tab.frame(450);
  expect(places(tab)).toEqual([0.3, 3]);
  tab.commands.run('play');
  tab.frame();
  tab.frame(300);
  expect(places(tab)).toEqual([0.6, 4]);
  expect(tab.race.walkers.map(({ cheerMs }) => cheerMs !== null)).toEqual([false, true]);
  tab.settle();
  expect([tab.race.phase.value, places(tab)]).toEqual(['over', [2, 4]]);
  tab.commands.run('walkAgain');
  expect([tab.race.phase.value, places(tab)]).toEqual(['walking', [0, 0]]);
});

test.each([
  ['Finish', (tab) => tab.commands.run('finish')],
  ['an edit', (tab) => tab.paint([1, 1])],
])('%s goes straight to the end', async (_, act) => {
  const tab = await playedToTheEnd();
  act(tab);
  tab.frame();
  expect(tab.race.phase.value).toBe('over');
});

test('with reduced motion nobody walks', async () => {
  expect((await playedToTheEnd({ reducedMotion: true })).race.phase.value).toBe('over');
});

test('a phone’s one pane carries every walker', async () => {
  const { scene } = await playedToTheEnd({ screen: 'phone' });
  expect(scene.value.panes.map(({ walkers }) => walkers.length)).toEqual([2]);
});

test('the table of costs opens plain, without changing the user’s choice', async () => {
  const tab = await openTab();
  await tab.opening.example('table', 'Table');
  expect(tab.look.shown.value).toBe('plain');
  await tab.opening.example('marsh', 'Marsh');
  expect(tab.look.shown.value).toBe('garden');
  tab.commands.run('undo');
  tab.look.choose('garden');
  expect(tab.look.shown.value).toBe('garden');
});
