import { readFileSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { packFragment } from '../../src/formats/saved/fragment.ts';
import { generate, mapOf } from '../../src/generate/generate.ts';
import { LEVELS } from '../../src/puzzles/course/levels.ts';
import { assertSolvable, beginGame, replay } from '../../src/puzzles/games.ts';
import { saveLesson } from '../../src/puzzles/links/lesson.ts';
import { readLessonLink, writeLessonLink } from '../../src/puzzles/links/link.ts';
import { playPerfectly } from './play.ts';

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), 'utf8');
const walk = LEVELS.firstSteps;

test('the whole course goes in one link and comes back the same, even through a mail program', () => {
  const puzzles = Object.values(LEVELS).map((level) => ({ ...level, title: '<b>迷路</b>', text: 'a & "b"\n🦊' }));
  const link = writeLessonLink({ puzzles });
  expect(readLessonLink(link)).toEqual({ puzzles });
  expect(readLessonLink(`#${link.replace(/.{70}/g, '$&%0D%0A')}).`)).toEqual({ puzzles });
});

test('a generated map travels as its recipe', () => {
  const recipe = { generator: 'wilson', seed: 'heron', settings: {} };
  const puzzles = [{ ...walk, recipe, map: mapOf(recipe, { width: 301, height: 301 }) }];
  expect(writeLessonLink({ puzzles }).length).toBeLessThan(260);
  expect(readLessonLink(writeLessonLink({ puzzles }))).toEqual({ puzzles });
});

test.each(['wholeGarden', 'ripples', 'payDouble'])('an attempt at %s replays to the same score', (id) => {
  const { moves } = playPerfectly(beginGame(LEVELS[id]));
  const { puzzles, attempt } = readLessonLink(writeLessonLink({ puzzles: [LEVELS[id]], attempt: { moves, hints: 1 } }));
  expect([attempt, replay(puzzles[0], attempt?.moves ?? []).stars]).toEqual([{ moves, hints: 1 }, 3]);
});

test('links of version 1 go on opening', () => {
  const { puzzles } = readLessonLink(frozen('p1.lesson.txt'));
  expect(puzzles.map(({ kind, title, map }) => [kind, title, map.width, map.tiles?.length])).toEqual([
    ['walk', 'Keys', 13, 8],
    ['predict', '予想', 6, undefined],
    ['build', 'Double', 9, undefined],
    ['walk', 'Seeded', 21, undefined],
  ]);
  for (const puzzle of puzzles) assertSolvable(puzzle);
  const attempted = readLessonLink(frozen('p1.attempt.txt'));
  expect(replay(attempted.puzzles[0], attempted.attempt?.moves ?? [])).toMatchObject({ paid: 26, stars: 3 });
});

test('a link that is cut short, newer or past a limit says so', () => {
  const link = writeLessonLink({ puzzles: [walk] });
  expect(() => readLessonLink(link.slice(0, -12))).toThrow(expect.objectContaining({ code: 'formats.linkDamaged' }));
  expect(() => readLessonLink(link.replace('p1', 'p2'))).toThrow(expect.objectContaining({ code: 'formats.newer' }));
  expect(() => writeLessonLink({ puzzles: Array(31).fill(walk) })).toThrow('past a limit');
  expect(() => writeLessonLink({ puzzles: [{ ...walk, text: 'a'.repeat(601) }] })).toThrow('puzzles.0.text');
  const noise = generate('shuffle', { width: 400, height: 400, seed: 1 });
  expect(() => writeLessonLink({ puzzles: [{ ...walk, map: noise }] })).toThrow('does not fit in a link');

  const [saved] = (saveLesson({ puzzles: [walk] }) as { puzzles: { map: object }[] }).puzzles;
  const open = (puzzle) => () =>
    readLessonLink(packFragment('p1', strToU8(JSON.stringify({ puzzles: [puzzle] }))) ?? '');
  expect(open({ ...saved, map: { ...saved.map, width: 4096 } })).toThrow('puzzles.0.map.width');
  expect(open({ ...saved, cells: [2] })).toThrow('cells');
  expect(open({ ...saved, kind: 'run' })).toThrow('kind');
});
