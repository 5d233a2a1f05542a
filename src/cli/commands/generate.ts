import { chooseSeed, type Difficulty, documentOf, GENERATORS, type GeneratorId, generate } from '../../index.ts';
import { mergeRules } from '../../internal.ts';
import { loadMap } from '../input.ts';
import { type Command, generatorSettingsOf, RULE_OPTIONS, SETTING_OPTIONS, sizeOf } from '../options.ts';
import { plainestFormat, render } from '../output.ts';
import { rulesOf } from '../rules.ts';
import { print, tell } from '../terminal.ts';

export const generateCommand: Command = {
  operands: ['ID'],
  about: `print a generated map\n\nID is one of ${Object.keys(GENERATORS).join(', ')}`,
  options: ['size', 'seed', ...SETTING_OPTIONS, 'difficulty', 'over', ...RULE_OPTIONS, 'format', 'lossy'],
  examples: [
    'meiro generate backtracker --size 41x21 --seed heron',
    'meiro generate shuffle --size 6x6 --seed heron',
    'meiro generate wilson --size 31x31 --seed heron --difficulty hard --format sheet',
  ],
  async run([id], values): Promise<number> {
    const given = values.seed ?? crypto.randomUUID().slice(0, 8);
    const settings = generatorSettingsOf(values);
    const over = values.over === undefined ? undefined : (await loadMap(values.over, {}, false)).map;
    const size = over && values.size === undefined ? { width: over.width, height: over.height } : sizeOf(values.size);
    const difficulty = values.difficulty as Difficulty | undefined;
    const seed =
      difficulty === undefined
        ? given
        : chooseSeed(id as GeneratorId, { ...size, ...settings, seed: given, difficulty });
    const map = generate(id as GeneratorId, { ...size, ...settings, seed, over });
    map.rules = mergeRules(map.rules, rulesOf(values));
    if (seed !== values.seed) tell(`seed: ${seed}`);
    const document = { ...documentOf(map, ''), recipe: { generator: id, seed, settings }, untouched: !over };
    await print(render(document, values.format ?? plainestFormat(document), values.lossy));
    return 0;
  },
};
