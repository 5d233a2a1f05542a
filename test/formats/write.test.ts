import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCells, writeCells } from '../../src/formats/clipboard.ts';
import { inspectSource, readMap } from '../../src/formats/read.ts';
import { readScenarios } from '../../src/formats/scenarios.ts';
import { writeTrace } from '../../src/formats/trace.ts';
import { lossesOf, MAP_FORMATS, writeMap } from '../../src/formats/write.ts';
import { generate } from '../../src/generate/generate.ts';
import { WALL } from '../../src/grid/map.ts';
import { anyMap, SEEDED } from './arbitraries.ts';

test.each(Object.keys(MAP_FORMATS))('%s reads back the same, or names a loss', (format) => {
  const inOrder = (map) => ({ ...map, goals: map.goals.map(String).sort() });
  fc.assert(
    fc.property(anyMap, (map) => {
      const losses = lossesOf(map, format);
      if (losses.length > 0) {
        expect(() => writeMap(map, format)).toThrow(losses[0].text);
        return;
      }
      const read = readMap(writeMap(map, format));
      if (map.start || map.goals.length > 0) expect(inOrder(read)).toEqual(inOrder(map));
      else expect([read.width, read.cells]).toEqual([map.width, map.cells]);
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

test('the clipboard holds any rectangle exactly', () => {
  fc.assert(
    fc.property(anyMap, ({ width, height, cells }) => {
      expect(readCells(writeCells({ width, height, cells }))).toEqual({ width, height, cells });
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('a pasted fragment may be ragged, and its markers are floor', () => {
  expect(readCells('  #S\n#')).toEqual({ width: 4, height: 2, cells: Uint16Array.of(1, 1, WALL, 1, WALL, 1, 1, 1) });
});

test('operations are written as text and CSV', () => {
  const operations = [{ kind: 'expand', x: 3, y: 4, cost: Math.SQRT2 }];
  expect([...writeTrace(operations)]).toEqual(['expand 3 4 1.414\n']);
  expect([...writeTrace(operations, 'csv')]).toEqual(['kind,x,y,cost\nexpand,3,4,1.414\n']);
});

test('scenarios are read by column, and a short one is refused with its line', () => {
  expect(readScenarios('version 1\r\n0\tmy maps/a.map\t4\t3\t0\t1\t2\t2\t2.41\r\n')).toEqual([
    { line: 2, map: 'my maps/a.map', width: 4, height: 3, start: [0, 1], goal: [2, 2], length: 2.41 },
  ]);
  expect(() => readScenarios('version 1\n0 a.map 4 3 0 1')).toThrow('line 2');
});

test('small tables of small numbers are not mistaken for headers', () => {
  const tables = fc.integer({ min: 3, max: 5 }).chain((width) =>
    fc.array(fc.array(fc.integer({ min: 2, max: 6 }), { minLength: width, maxLength: width }), {
      minLength: 2,
      maxLength: 7,
    }),
  );
  fc.assert(
    fc.property(tables, fc.constantFrom(' ', ',', '\t', ''), fc.boolean(), (rows, separator, hasHeader) => {
      const header = hasHeader ? `${rows.length} ${rows[0].length}\n` : '';
      expect([...readMap(header + rows.map((row) => row.join(separator)).join('\n')).cells]).toEqual(rows.flat());
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test.each(['maze', 'csv'] as const)('a tall map in %s is declared as weights for what lies below its top', (format) => {
  const map = generate('shuffle', { width: 40, height: 400, seed: 1, min: 1, max: 9 });
  expect(writeMap(map, format)).not.toMatch(/^weights/);
  const cells = map.cells.map((value, cell) => (cell < 400 ? value : value > 4 ? 9 : 0));
  expect(writeMap({ ...map, cells }, format)).toMatch(/^weights/);
  expect(readMap(writeMap({ ...map, cells }, format))).toEqual({ ...map, cells });
});

test.each(['maze', 'csv'] as const)('weights that look like walls and floor read back from %s as weights', (format) => {
  const { cells, ...maze } = generate('prim', { width: 15, height: 15, seed: 1 });
  const map = { ...maze, cells: cells.map((value) => (value === WALL ? 7 : 1)) };
  expect(readMap(writeMap(map, format))).toEqual(map);
  const table = { ...map, start: [0, 0], goals: [[14, 14]], rules: { moves: '4', countStart: true } };
  expect(readMap(writeMap(table, format))).toEqual(table);
});

test.each(['maze', 'csv'] as const)(
  '%s says that its numbers are weights just where the reader would doubt it',
  (format) => {
    const weight = fc.oneof(fc.nat(2), fc.nat(9), fc.nat(format === 'csv' ? 2000 : 9), fc.constant(WALL));
    const side = fc.integer({ min: 3, max: 24 });
    const kinds = fc.array(weight, { minLength: 1, maxLength: 6 });
    const seen = new Set();
    const property = fc.property(
      side,
      side,
      kinds,
      fc.nat(),
      fc.boolean(),
      fc.boolean(),
      (width, height, values, seed, isTable, counts) => {
        const table = generate('shuffle', { width, height, seed, max: 99 });
        const cells = table.cells.map((draw, cell) =>
          counts && cell < width ? Math.min(cell, format === 'csv' ? 99 : 9) : values[draw % values.length],
        );
        if (!isTable || cells[0] === WALL) cells[0] = 1;
        cells[cells.length - 1] = 1;
        const map = { ...table, cells, rules: { moves: '4', countStart: isTable } };
        const text = writeMap(map, format, { lossy: true });
        const bare = inspectSource(text.replace('weights\n', ''));
        const isDoubted = bare.refusal !== null || bare.symbols.some(({ basis }) => basis !== 'usual');
        expect(text.startsWith('weights')).toBe(isDoubted);
        expect(readMap(text).cells).toEqual(cells);
        seen.add(isDoubted);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 400 });
    expect(seen.size).toBe(2);
  },
);

test('rows longer in all than the writer’s buffer, with weights of every length, read back', () => {
  const table = generate('shuffle', { width: 4096, height: 9, seed: 1, max: 99 });
  const cells = table.cells.map((draw, cell) => (cell < 4096 ? 65_534 : [7, 42, 999, 1000, 65_534, WALL][draw % 6]));
  cells[cells.length - 1] = 1;
  for (const format of ['csv', 'json'] as const)
    expect(readMap(writeMap({ ...table, cells }, format)).cells).toEqual(cells);
});
