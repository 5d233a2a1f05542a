import { expect, test } from 'vitest';
import { BLANK_FORM, puzzleFrom } from '../../src/app/puzzles/lesson-draft.ts';
import { addressOf } from '../../src/app/puzzles/places.ts';
import { puzzlesOf } from '../../src/app/puzzles/puzzles.ts';
import { difficultyOf } from '../../src/generate/difficulty.ts';
import { documentOf } from '../../src/grid/document.ts';
import { createMap, pointOf, WALL } from '../../src/grid/map.ts';
import { STRAIGHT_OFFSETS } from '../../src/grid/moves.ts';
import { drawLevel } from '../../src/puzzles/course/draw-level.ts';
import { LEVEL_IDS, LEVELS } from '../../src/puzzles/course/levels.ts';
import { beginGame } from '../../src/puzzles/games.ts';
import { writeLessonLink } from '../../src/puzzles/links/link.ts';
import { chipsOf } from '../../src/ui/puzzles/chips.ts';
import { walkMoves } from '../puzzles/play.ts';
import { createStorage, openTab } from './fake-host.ts';

async function play(address, storage = createStorage(), drawing = '', rules = {}) {
  const tab = await openTab(storage);
  const puzzles = puzzlesOf(tab);
  if (drawing) {
    const { map } = drawLevel(drawing);
    tab.documents.show(documentOf({ ...map, rules: { ...map.rules, ...rules } }, 'Drawn'));
  }
  tab.camera.setLayout({
    stage: { width: 600, height: 600 },
    viewports: [{ x: 0, y: 0, width: 600, height: 600 }],
    pixelRatio: 1,
  });
  tab.stageOwner.value = puzzles;
  puzzles.openAddress(address);
  const onScreen = ([x, y]) => {
    const { scale, left, top } = tab.camera.view.value;
    return [left + (x + 0.5) * scale, top + (y + 0.5) * scale] as const;
  };
  const shown = () => Object(puzzles.shown.value);
  return {
    ...tab,
    puzzles,
    shown,
    game: () => shown().session.game,
    at: () => pointOf(shown().session.game.puzzle.map, shown().session.game.state.cell),
    /** A press that passes through the cells. With one, a tap. */
    touch(...cells) {
      const drag = tab.mode.value.press({ pane: 0, at: onScreen(cells[0]), device: 'touch' }, 'main');
      for (const cell of cells.slice(1)) drag?.move(onScreen(cell));
      drag?.end(onScreen(cells.at(-1)));
    },
    keys(ways) {
      for (const way of ways) tab.mode.value.move(STRAIGHT_OFFSETS[way], false);
    },
  };
}

test('a held key runs round the bends of a corridor, and a brief press takes one step', async () => {
  const { shown, at, frame, settle } = await play('puzzles/1');
  const { mode } = shown();
  mode.hold(STRAIGHT_OFFSETS.R);
  frame(1000);
  mode.held.value = null;
  settle();
  expect(at()).toEqual([4, 3]);
  mode.hold(STRAIGHT_OFFSETS.R);
  settle();
  expect(shown().session.game).toMatchObject({ done: true, paid: 22 });
});

test('a swipe runs to the next choice and is taken back whole; tracing back rubs out', async () => {
  const { touch, at, game, mode } = await play('puzzles/1');
  touch([6, 7], [7, 7], [9, 7]);
  expect(at()).toEqual([3, 7]);
  mode.value.shortcut('Backspace');
  touch([3, 3], [1, 3], [1, 1], [4, 1], [2, 1]);
  expect([at(), game().paid]).toEqual([[2, 1], 5]);
});

test('tracing out of a dead end keeps the key that was fetched', async () => {
  const { touch, game } = await play('puzzles/map', undefined, 'a.SAG #####');
  touch([2, 0], [0, 0], [4, 0]);
  expect(game()).toMatchObject({ paid: 6, stars: 3 });
});

test("a walk follows the map's rules: a knight, a portal and a wall to break", async () => {
  const knight = await play('puzzles/map', undefined, 'S## ##G', { moves: 'knight' });
  knight.keys('RRD');
  knight.mode.value.enter(false);
  const other = await play('puzzles/map', undefined, 'Sp##p#G #######', { breaks: 1 });
  other.keys('R');
  other.mode.value.enter(false);
  other.keys('RR');
  expect([knight.game().stars, other.game().stars]).toEqual([3, 3]);
});

test('nothing shows the answer before it is earned', async () => {
  const { puzzles, scene, touch, game, shown } = await play('puzzles/6');
  expect([scene.value?.panes[0].routes, puzzles.watchable]).toEqual([[], null]);
  touch([9, 4]);
  expect([scene.value?.panes[0].routes?.length, puzzles.watchable]).toEqual([1, 'dijkstra']);

  puzzles.openAddress('puzzles/7');
  const waiting = () =>
    chipsOf(game(), shown().session.remark.value).flatMap((chip) => (chip.waiting ? [chip.number] : []));
  expect(waiting()).toEqual([undefined, undefined, undefined, undefined]);
  shown().session.hint();
  expect(waiting()).toEqual(['1', '3', '5', '2']);

  puzzles.openAddress('puzzles/14');
  expect([puzzles.board.isHidden(14), puzzles.board.isHidden(67)]).toEqual([true, false]);
});

test('two tabs keep each other’s stars, and a new one goes on in mid-level', async () => {
  const storage = createStorage();
  const [first, second] = [await play('puzzles/1', storage), await play('puzzles/1', storage)];
  first.keys('LLUURRRRRRRRDD');
  second.keys('R');
  first.puzzles.openAddress('puzzles/5');
  first.touch([0, 3]);
  const third = await play('puzzles/1', storage);
  expect([third.at(), third.puzzles.progress.starsOf('firstSteps')]).toEqual([[4, 3], 3]);
  third.puzzles.openAddress('puzzles/5');
  expect(third.scene.value?.map.cells[27]).toBe(WALL);
  expect(addressOf((await play('puzzles', storage)).shown().place)).toBe('puzzles/2');
});

test('damaged progress is ignored, and full storage is reported while play goes on', async () => {
  const storage = createStorage();
  storage.local.set('meiro.puzzles.1.firstSteps', '{"stars":');
  const { keys, notices, puzzles } = await play('puzzles/1', storage);
  storage.full = true;
  keys('LLUURRRRRRRRDD');
  expect(notices.shown.value.map(({ messages }) => messages[0].code)).toEqual(['app.progressNotSaved']);
  expect(puzzles.progress.starsOf('firstSteps')).toBe(3);
});

test("puzzles never alter the player's own maps", async () => {
  const storage = createStorage();
  const { puzzles, documents, editing, autosave, paint, touch, keys, settle } = await play('puzzles', storage);
  paint([0, 0]);
  await autosave.flush();
  const state = () =>
    structuredClone([storage.entries, storage.records, documents.current, editing.editor.cellsVersion]);
  const before = state();
  for (const address of ['puzzles/map', 'puzzles/5', 'puzzles/6']) {
    puzzles.openAddress(address);
    keys('RD');
    touch([0, 3]);
    puzzles.board.watch('dijkstra');
    settle();
  }
  await autosave.flush();
  expect(state()).toEqual(before);
});

test('an attempt replays and is scored afresh, without becoming the viewer’s own', async () => {
  const { moves } = walkMoves(beginGame(LEVELS.wetFeet) as never, 'R8');
  const { puzzles, game, settle, scene, keys, shown } = await play(
    writeLessonLink({ puzzles: [LEVELS.wetFeet], attempt: { moves, hints: 0 } }),
  );
  keys('D');
  expect(game().moves).toEqual([]);
  puzzles.replay();
  settle();
  expect([game().paid, game().stars, scene.value?.panes[0].routes]).toEqual([42, 1, []]);
  puzzles.open({ ...shown().place, replaying: false });
  expect(game().moves).toEqual([]);
});

test('a link that cannot be played says why, and the course opens instead', async () => {
  const { notices, shown } = await play(
    writeLessonLink({ puzzles: [{ ...LEVELS.wetFeet, map: drawLevel('S#G').map }] }),
  );
  expect([notices.shown.value[0].messages[0].code, shown().place.level]).toEqual(['puzzles.noWay', LEVEL_IDS[0]]);
});

test('a lesson takes a Build puzzle only once its author has solved it', async () => {
  const storage = createStorage();
  const { puzzles, documents, touch, game } = await play('puzzles', storage, 'S...G .....');
  const puzzle = puzzleFrom({ ...BLANK_FORM, kind: 'build', target: 6, title: 'Wet' }, documents.current);
  expect(() => puzzles.draft.add(puzzle)).toThrow('own solution');
  puzzles.open({ from: 'author', puzzle });
  touch([2, 0]);
  puzzles.addToLesson({ ...game().puzzle, solution: [...game().moves] });
  puzzles.draft.add(puzzleFrom({ ...BLANK_FORM, title: 'Dry' }, documents.current));
  puzzles.draft.moveUp(1);
  expect((await play('puzzles', storage)).puzzles.draft.puzzles.value.map(({ title }) => title)).toEqual([
    'Dry',
    'Wet',
  ]);
});

test('a difficulty lasts through Shuffle, and Fill with a maze is one undo', async () => {
  const { generating, editing } = await openTab();
  const before = structuredClone(editing.map);
  await generating.fillWithMaze();
  expect(editing.map).not.toEqual(before);
  editing.editor.undo();
  expect(editing.map).toEqual(before);

  editing.editor.resize(41, 41);
  await generating.generate({ generator: 'backtracker', settings: {} });
  await generating.shuffle('easy');
  const easy = difficultyOf(editing.map);
  await generating.shuffle('hard');
  await generating.shuffle();
  expect([generating.difficulty, difficultyOf(editing.map) > easy]).toEqual(['hard', true]);
  await generating.generate({ seed: 'typed' });
  expect(generating.difficulty).toBeNull();
});

test('taking back a wipe in Build puts the paint back', async () => {
  const { shown, game } = await play('puzzles/5');
  for (const cell of [0, 1, 0]) shown().session.play([cell]);
  const afterTakingBack = () => {
    shown().session.takeBack();
    return game().moves.toSorted();
  };
  expect([afterTakingBack(), afterTakingBack(), afterTakingBack()]).toEqual([[0, 1], [0], []]);
  expect(shown().session.canTakeBack).toBe(false);
});

test.each(['puzzles/7.', 'puzzles/7),'])('%s, as a mail app links it, opens its own level', async (address) => {
  expect(addressOf((await play(address)).shown().place)).toBe('puzzles/7');
});

test('the search that is watched after a puzzle offers no demos', async () => {
  expect((await play('puzzles/1')).puzzles.board.playground.demos.offered.value).toEqual([]);
});

test('a walk on a large map leaves its searches to a worker, and drops a hint that comes too late', async () => {
  const { documents, puzzles, jobs, shown, game, keys, notices } = await play('puzzles');
  const map = { ...createMap(600, 600), start: [0, 0], goals: [[2, 0]] };
  const answered = () => expect.poll(() => jobs.activities.value).toEqual([]);
  documents.show(documentOf(map, 'Large'));
  const opening = puzzles.openAddress('puzzles/map');
  expect([puzzles.shown.value, puzzles.scene.value.map.width, jobs.activities.value.length]).toEqual([null, 600, 1]);
  await opening;
  expect(game().cheapest.cost).toBe(2);

  const { session } = shown();
  session.hint();
  await answered();
  expect([session.remark.value, session.hints.value]).toEqual([{ kind: 'onward', cells: [1, 2] }, 1]);
  session.hint();
  keys('R');
  await answered();
  expect([session.remark.value, session.hints.value]).toEqual([null, 1]);
  keys('DRU');
  await answered();
  expect([game().done, session.astray.value]).toEqual([true, 1]);

  const overtaken = puzzles.openAddress('puzzles/map');
  puzzles.openAddress('puzzles/5');
  await overtaken;
  expect(shown().place.level).toBe(LEVEL_IDS[4]);

  const shut = { ...map, cells: map.cells.slice().fill(WALL, 1, 2).fill(WALL, 600, 601) };
  documents.show(documentOf(shut, 'Shut in'));
  await puzzles.openAddress('puzzles/map');
  expect([notices.shown.value.at(-1).messages[0].code, shown().place.from]).toEqual(['puzzles.noWay', 'course']);
});
