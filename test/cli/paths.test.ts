import { expect, test } from 'vitest';
import { meiro } from './command.ts';

const OPEN = 'S......\n.......\n.......\n......G\n';

test.each([
  ['--algorithm', 'theta'],
  ['--path', 'smooth'],
])('%s %s draws the line, and gives its true cost', (...flags) => {
  const { stdout, stderr } = meiro(['solve', '-', ...flags], OPEN);
  expect(stdout).toBe('S......\n.$$....\n...$$..\n.....$G\n');
  expect(stderr).toMatch(/^cost 6\.7/m);
  expect(JSON.parse(meiro(['solve', '-', '--json', ...flags], OPEN).stdout).path.join(' ')).toBe('0,0 6,3');
});

test('--path turns gives the corners', () => {
  expect(JSON.parse(meiro(['solve', '-', '--json', '--path', 'turns'], 'S..\n##.\n##G').stdout).path).toHaveLength(3);
});

test('--closest leads towards a goal in a wall, and still exits 1', () => {
  const { stdout, stderr, status } = meiro(['solve', '-', '--closest', '--goal', '3,0'], 'S..##G\n######\n');
  expect([stdout, status]).toEqual(['S$$##G\n######\n', 1]);
  expect(stderr).toMatch(/no path; the closest cell is at cost 2, 2 steps/);
});
