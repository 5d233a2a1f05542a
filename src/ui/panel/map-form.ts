import { GENERATOR_IDS, GENERATORS, type GeneratorId, type SettingName } from '../../generate/generators.ts';
import type { Recipe } from '../../grid/document.ts';
import type { Ui } from '../context.ts';
import type { PanelForm } from './form.tsx';

export function mapForm({ editing, generating, commands, words }: Ui, form: PanelForm): void {
  const recipe = (): Recipe => generating.recipe;
  const kind = (): string | undefined => GENERATORS[recipe().generator as GeneratorId]?.kind;

  for (const side of ['width', 'height'] as const) {
    const resize = (length: number): void => {
      const { width, height } = editing.map;
      editing.editor.resize(side === 'width' ? length : width, side === 'height' ? length : height);
    };
    form.number({ label: side, get: () => editing.map[side], set: resize, step: 1, half: true });
  }
  form.choice({
    label: 'generator',
    get: () => recipe().generator as GeneratorId,
    set: (generator) => generating.generate({ generator, settings: {} }),
    values: GENERATOR_IDS,
    nameOf: (id, t) => t.generators[id],
  });
  form.text({ label: 'seed', get: () => recipe().seed, set: (seed) => generating.generate({ seed }) });
  for (const id of GENERATOR_IDS) {
    for (const [name, setting] of Object.entries(GENERATORS[id].settings)) {
      form.number({
        ...setting,
        label: (t) => t.settings[name as SettingName],
        visible: () => recipe().generator === id,
        get: () => (recipe().generator === id ? recipe().settings[name] : undefined) ?? setting.default,
        set: (value: number) => generating.generate({ settings: { ...recipe().settings, [name]: value } }),
      });
    }
  }
  form.choice({
    label: 'difficulty',
    visible: () => kind() === 'maze',
    get: () => generating.difficulty ?? 'any',
    set: (difficulty) => generating.shuffle(difficulty === 'any' ? null : difficulty),
    values: ['any', 'easy', 'medium', 'hard'] as const,
    nameOf: (difficulty, t) => t.difficulties[difficulty],
  });
  const keepWalls = (keep: boolean): void => {
    generating.keepWalls.value = keep;
  };
  form.checkbox({ label: 'keepWalls', get: () => generating.keepWalls.value, set: keepWalls });
  form.button({ label: (t) => t.commands.shuffle, half: true }, () => commands.run('shuffle'));
  form.button({ label: 'generate', half: true }, () => generating.generate({}));
  form.button({ label: (t) => t.commands.clear, half: true }, () => commands.run('clear'));
  const changedSinceGenerated = (): boolean => editing.origin.pristineVersion !== null && !editing.untouched;
  form.note(() => words.t.panel[changedSinceGenerated() ? 'notFromSeed' : 'shuffleOrGenerate']);
  form.button({ label: (t) => t.commands.fillWithMaze }, () => commands.run('fillWithMaze'));
  form.button({ label: 'watch', visible: () => kind() === 'maze' }, () => generating.generate({}, { watch: true }));
}
