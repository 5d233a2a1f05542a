import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../../generate/generators.ts';
import type { Recipe } from '../../grid/document.ts';
import type { Ui } from '../context.ts';
import type { Form } from './form.tsx';

export function mapForm({ editing, generating, commands, words }: Ui, form: Form): void {
  const recipe = (): Recipe => generating.recipe;
  const kind = (): string | undefined => GENERATORS[recipe().generator as GeneratorId]?.kind;

  for (const side of ['width', 'height'] as const) {
    const resize = (length: number): void => {
      const { width, height } = editing.map;
      editing.editor.resize(side === 'width' ? length : width, side === 'height' ? length : height);
    };
    form.number(
      { label: () => words.t.panel[side], get: () => editing.map[side], set: resize, half: true },
      { step: 1 },
    );
  }
  form.choice(
    {
      label: () => words.t.panel.generator,
      get: () => recipe().generator as GeneratorId,
      set: (generator) => generating.generate({ generator, settings: {} }),
    },
    GENERATOR_IDS,
    (id) => words.t.generators[id],
  );
  form.text({
    label: () => words.t.panel.seed,
    get: () => recipe().seed,
    set: (seed) => generating.generate({ seed }),
  });
  for (const id of GENERATOR_IDS) {
    for (const [name, setting] of Object.entries(GENERATORS[id].settings)) {
      const field = {
        label: () => words.t.settings[name as keyof typeof words.t.settings],
        visible: () => recipe().generator === id,
        get: () => (recipe().generator === id ? recipe().settings[name] : undefined) ?? setting.default,
        set: (value: number) => generating.generate({ settings: { ...recipe().settings, [name]: value } }),
      };
      form.number(field, setting);
    }
  }
  form.choice(
    {
      label: () => words.t.panel.difficulty,
      visible: () => kind() === 'maze',
      get: () => generating.difficulty ?? 'any',
      set: (difficulty) => generating.shuffle(difficulty === 'any' ? null : difficulty),
    },
    ['any', 'easy', 'medium', 'hard'] as const,
    (difficulty) => words.t.difficulties[difficulty],
  );
  const keepWalls = (keep: boolean): void => {
    generating.keepWalls.value = keep;
  };
  form.checkbox({ label: () => words.t.panel.keepWalls, get: () => generating.keepWalls.value, set: keepWalls });
  form.button({ label: () => words.t.commands.shuffle, half: true }, () => commands.run('shuffle'));
  form.button({ label: () => words.t.panel.generate, half: true }, () => generating.generate({}));
  form.button({ label: () => words.t.commands.clear, half: true }, () => commands.run('clear'));
  const changedSinceGenerated = (): boolean => editing.origin.pristineVersion !== null && !editing.untouched;
  form.note(() => words.t.panel[changedSinceGenerated() ? 'notFromSeed' : 'shuffleOrGenerate']);
  form.button({ label: () => words.t.commands.fillWithMaze }, () => commands.run('fillWithMaze'));
  form.button({ label: () => words.t.panel.watch, visible: () => kind() === 'maze' }, () =>
    generating.generate({}, { watch: true }),
  );
}
