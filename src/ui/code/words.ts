import type { StarterId } from '../../app/code/starters.ts';
import { formatNumber } from '../../base/message.ts';

export const CODE_EN = {
  editor: 'Your code',
  editorKeys: 'Tab indents. Escape, then Tab, leaves the editor. Ctrl+Enter runs.',
  starters: 'Start from…',
  starterNames: {
    bfs: 'Breadth-first, to turn into Dijkstra',
    skeleton: 'A skeleton',
    astar: 'A*',
    bug: 'A* with a bug to find',
    heuristic: 'A heuristic for the built-in A*',
  } satisfies Record<StarterId, string>,
  replaced: 'My earlier code',
  comments: {
    bfs: ['Breadth-first search. Can you make it Dijkstra?', 'You will need step.cost and new PriorityQueue().'],
    skeleton: [
      'a state: a number',
      'true or false',
      '[{ state, cost }, …]',
      'never too high',
      '[x, y]',
      'push(item, priority), pop(), size',
      'Return the states from the start to the goal, or null.',
    ],
    astar: ['A*. Leave out the estimate, and it is Dijkstra.'],
    bug: ['This A* is right on many maps, but not on all.', 'Press Test it to find one.'],
    heuristic: ['With no search here, this drives the built-in A*.', 'Cells where it is too high are marked.'],
  } satisfies Record<StarterId, string[]>,
  run: 'Run',
  stop: 'Stop',
  test: 'Test it',
  testing: (done: number, total: number): string =>
    `Testing: ${formatNumber(done)} of ${formatNumber(total)} maps passed`,
  shrinking: (width: number, height: number): string => `It fails. Shrinking the map: ${width} × ${height}`,
  failureName: 'Smallest failure',
  welcome: 'Run plays your search beside the real one. Test it looks for the smallest map that breaks it.',
  waiting: 'This code came with the map. It runs only when you press Run.',
  line: (line: number): string => `Line ${line}`,
  mistake: 'Go to the first mistake',
  judgedAs: 'as',
  algorithm: 'The algorithm that it should be',
  trace: 'Open a trace',
  settings: 'Map and rules',
  showMap: 'Paint the map',
  showCode: 'Show the code',
  output: (lines: number, isCut: boolean): string =>
    `Output (${isCut ? 'the first ' : ''}${lines} ${lines === 1 ? 'line' : 'lines'})`,
};

export type CodeWords = typeof CODE_EN;
