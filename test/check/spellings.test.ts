import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPath, createSolver, drawPath, generate, readSource, solve, writeMap } from '../../src/index.ts';

const movesOf = (path, [right, down, left, up]) =>
  path.slice(1).map(([x, y], at) => (x > path[at][0] ? right : x < path[at][0] ? left : y > path[at][1] ? down : up));
const each =
  (spell, gap = '\n') =>
  (path) =>
    path.map(([x, y], at) => spell(x, y, at)).join(gap);
const under = (heading, spell) => (path, source) => `${heading}${spell(path, source)}`;

const PATHS = [
  each((x, y) => `(${x}, ${y})`),
  each((x, y) => `(${y},${x})`, ' -> '),
  each((x, y) => `${x} ${y}`),
  each((x, y) => `${y},${x}`, ' '),
  each((x, y) => `${x},${y}`, ' → '),
  each((x, y) => `${x} ${y}`, ' '),
  each((x, y) => `r${y}c${x}`, ', '),
  each((x, y) => `R${y}C${x}`),
  each((x, y) => `Point(x=${x}, y=${y})`, ', '),
  each((x, y) => `row ${y}, col ${x}`),
  each((x, y) => `- [${x}, ${y}]`),
  each((x, y, at) => `Step ${at}: (${x},${y})`),
  each((x, y, at) => `Step ${at + 1} - move to (${y}, ${x})`),
  each((x, y, at) => `${at + 1}. ${x}, ${y}`),
  each((x, y, at) => `${at + 1}) (${x} ${y})`),
  each((x, y, at) => `${at}: x=${x} y=${y}`),
  each((x, y, at) => `${at} (${x},${y})`),
  under(
    'step,row,col\n',
    each((x, y, at) => `${at},${y},${x}`),
  ),
  under(
    'y\tx\n',
    each((x, y) => `${y}\t${x}`),
  ),
  under(
    'Visited: (0,0) (4,4)\nPath:\n',
    each((x, y) => `(${x},${y})`),
  ),
  (path) => JSON.stringify(path.toReversed()),
  (path) => JSON.stringify({ found: true, path, ms: 0.25 }, null, 2),
  (path) => JSON.stringify(path.map(([col, row]) => ({ row, col }))),
  (path) => JSON.stringify({ route: path.map(([x, y], step) => ({ step, x, y })) }, null, 2),
  (path) => movesOf(path, 'RDLU').join(''),
  (path) => movesOf(path, 'ESWN').join(''),
  (path) => movesOf(path, 'eswn').join(' '),
  (path) => movesOf(path, '>v<^').join(''),
  (path) => `Moves: ${movesOf(path, '→↓←↑').join(' ')}`,
  (path) => `The path is ${movesOf(path, 'RDLU').join('')}.`,
  (path) => JSON.stringify(movesOf(path, ['East', 'South', 'West', 'North'])),
  (path) =>
    movesOf(path, ['right', 'down', 'left', 'up'])
      .map((move, at) => `${at + 1}. Go ${move}`)
      .join('\n'),
  (path, source) => drawPath(source, path).trimEnd(),
  (path, source) => `\`\`\`\n${drawPath(source, path).replaceAll('$', '*')}\`\`\``,
];
const TOTALS = [
  (cost) => `${cost}`,
  (cost) => `YES\n${cost}`,
  (cost) => `Case #1: ${cost}`,
  (cost) => `Total cost = ${cost}.0`,
  (cost) => `**Cost:** ${cost}`,
  (cost) => `Cost:\n${cost}`,
  (cost) => `Nodes expanded: 37\nPath length: ${cost}`,
  (cost) => `Found a path of cost ${cost} in 0.3 ms (41 nodes visited)`,
  (cost) => `{"min_cost": ${cost}, "time": 12}`,
  (cost) => `最小コスト：${cost}`,
];
const REMARKS = [
  '',
  'My solver, run at 12:30:01 on a 9x7 maze\n',
  'Time: 3 ms\n\n',
  '=== Result ===\n',
  'Output:\n',
  '\ufeff',
];

const problems = fc
  .tuple(fc.constantFrom('scatter', 'shuffle', 'marsh', 'prim'), fc.nat())
  .map(([id, seed]) =>
    readSource(
      writeMap(generate(id, { width: 9, height: 7, seed }), id === 'shuffle' ? 'csv' : 'maze', { lossy: true }),
    ),
  );

test('in any spelling, an answer passes exactly when its path and its total are both right', () => {
  const pick = (list) => fc.constantFrom(...list);
  const mistakes = pick(['none', 'none', 'total', 'short', 'gap', 'search']);
  fc.assert(
    fc.property(
      problems,
      pick(PATHS),
      pick(TOTALS),
      pick(REMARKS),
      mistakes,
      fc.boolean(),
      pick(['\n', '\r\n']),
      (source, spellPath, spellTotal, remark, mistake, totalFirst, newline) => {
        const best = solve(source.map);
        const { path, cost } = mistake === 'search' ? solve(source.map, { algorithm: 'dfs' }) : best;
        fc.pre(path.length > 5);
        const given = mistake === 'short' ? path.slice(0, -2) : mistake === 'gap' ? path.toSpliced(2, 2) : path;
        const parts = [spellTotal(best.cost + (mistake === 'total' ? 100 : 0)), spellPath(given, source)];
        const answer = `${remark}${(totalFirst ? parts : parts.reverse()).join('\n')}\n`.replaceAll('\n', newline);
        const { ok, message } = checkPath(source.map, answer);
        expect(ok, `${answer}${message.text}`).toBe(mistake === 'none' || (mistake === 'search' && cost === best.cost));
        if (mistake === 'total') expect(message.code, answer).toBe('check.wrongTotal');
      },
    ),
    { seed: 5, numRuns: 3000, endOnFailure: true },
  );
});

test('in any spelling, a table passes exactly when its distances and its total are both right', () => {
  const tables = fc.constantFrom(
    (rows) => rows.map((row) => row.map((value) => String(value ?? -1).padStart(4)).join('')).join('\n'),
    (rows) => `Distances:\n${rows.map((row) => row.map((value) => value ?? 'inf').join(',')).join('\n')}`,
    (rows) => rows.map((row) => row.map((value) => value ?? '#').join('\t')).join('\n'),
    (rows) => `dist = [\n${rows.map((row) => `  ${JSON.stringify(row)},\n`).join('')}]`,
    (rows) => JSON.stringify(rows),
  );
  fc.assert(
    fc.property(problems, tables, fc.constantFrom(...TOTALS), fc.nat(2), ({ map }, spellTable, spellTotal, mistake) => {
      const distances = [...createSolver(map).distances()].map((value) => (value === Infinity ? null : value));
      const [x, y] = map.goals[0];
      const total = spellTotal(solve(map).cost + (mistake === 1 ? 100 : 0));
      if (mistake === 2) distances[y * map.width + x]++;
      const rows = Array.from({ length: map.height }, (_, row) =>
        distances.slice(row * map.width, (row + 1) * map.width),
      );
      const answer = `${spellTable(rows)}\n${total}`;
      expect(checkPath(map, answer).message.code, answer).toBe(
        `check.${['rightDistances', 'wrongTotal', 'wrongDistance'][mistake]}`,
      );
    }),
    { seed: 5, numRuns: 400, endOnFailure: true },
  );
});
