import { expect, test } from 'vitest';
import { meiro } from './command.ts';

test('a hard maze is written with thin walls, and the seed that it names gives the answer to the same maze', () => {
  const order = ['generate', 'growing-tree', '--size', '21x21', '--branching', '0.5'];
  const sheet = meiro([...order, '--seed', 'heron', '--difficulty', 'hard', '--format', 'sheet']);
  const [, seed] = /^seed: (heron\.\d+)$/m.exec(sheet.stderr) ?? [];
  const answer = meiro([...order, '--seed', seed, '--format', 'answer']).stdout;
  expect(sheet.stdout).toContain('class="walls"');
  expect(answer).not.toBe(sheet.stdout);
  expect(answer.replace(/<path class="answer"[^>]*>/, '')).toBe(sheet.stdout);
  expect(meiro([...order, '--difficulty', 'tough']).stderr).toContain('easy, medium, hard');
});
