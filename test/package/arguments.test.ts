import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const meiro = { ...library };
const source = meiro.readSource('S.G');
const { map } = source;
const document = meiro.documentOf(map, 'a');
const setup = {
  recipe: { generator: 'prim', seed: 'a', settings: {} },
  size: { width: 5, height: 5 },
  searches: [{}],
  count: 1,
};
const trials = meiro.complete(meiro.runTrials(setup));
const entry = { name: 'a', found: true, cost: 1, steps: 1, examined: 1, promisesCheapest: true };

/** For each function: the arguments it needs and, if it takes options, the least of those. */
const CALLS = {
  assertFileSize: [[1]],
  checkPath: [[map, 'RR'], {}],
  chooseSeed: [['prim', { width: 9, height: 9, seed: 1, difficulty: 'easy' }]],
  complete: [[[].values()]],
  createMap: [[2, 2]],
  createSolver: [[map], {}],
  documentOf: [[map]],
  drawPath: [[source, []]],
  formatNumber: [[1]],
  fromRows: [[[[1]]]],
  generate: [['prim'], { width: 5, height: 5, seed: 1 }],
  inspectSource: [['SG'], {}],
  lossesOf: [[map, 'csv']],
  mostDifferent: [[trials]],
  readMap: [['SG'], {}],
  readScenarios: [['version 1\n0 a.map 2 2 0 0 1 1 2']],
  readSource: [['SG'], {}],
  runTrials: [[], setup],
  solve: [[map], {}],
  solveLazily: [[map], {}],
  summarise: [[trials, 'cost']],
  trialsCsv: [[trials, ['a']]],
  verdict: [[[entry]], { oneWeight: true, moves: '4' }],
  writeDocument: [[document]],
  writeLink: [[document]],
  writeMap: [[map, 'csv'], {}],
  writePng: [[map], {}],
  writeSheet: [[map], {}],
  writeSvg: [[map], {}],
  writeTrace: [[[]]],
};

function call(name, args) {
  const result = meiro[name](...args);
  // A task does nothing until it is run.
  return name === 'runTrials' ? meiro.complete(result) : result;
}

test('every exported function is listed', () => {
  const functions = Object.keys(meiro).filter((name) => typeof meiro[name] === 'function' && !name.endsWith('Error'));
  expect(Object.keys(CALLS)).toEqual(functions.sort());
});

describe.each(Object.entries(CALLS))('%s', (name, [needed, options]) => {
  const args = options ? [...needed, options] : needed;

  test('throws a MeiroError for a missing argument', () => {
    call(name, args);
    const count = name === 'writeMap' ? 1 : needed.length + Number(Object.keys(options ?? {}).length > 0);
    for (let index = 0; index < count; index++) {
      for (const missing of [undefined, null, {}]) {
        if (name === 'verdict' && index === 1 && missing) continue;
        expect(() => call(name, args.with(index, missing)), `${index}: ${missing}`).toThrow(meiro.MeiroError);
      }
    }
  });

  if (options) {
    test('refuses an unknown option by name', () => {
      const refusal = expect.objectContaining({ name: 'MeiroError', message: expect.stringContaining('misspelt') });
      expect(() => call(name, [...needed, { ...options, misspelt: 1 }])).toThrow(refusal);
    });
  }
});
