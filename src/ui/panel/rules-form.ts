import { placeMarker } from '../../app/state/markers.ts';
import { DIRECTIONS, type Direction, type Rules } from '../../grid/map.ts';
import { RULE_DEFAULTS } from '../../grid/rules.ts';
import { RULE_RANGES } from '../../grid/validate.ts';
import type { Ui } from '../context.ts';
import type { Form } from './form.tsx';

function markerFields({ editing, words }: Ui, form: Form): void {
  for (const role of ['start', 'goal'] as const) {
    form.text({
      label: () => words.t.panel[role],
      get: () => (role === 'start' ? editing.map.start : editing.map.goals.at(0))?.join(', ') ?? '',
      set: (text) => placeMarker(editing, role, text),
    });
  }
}

export function rulesForm(ui: Ui, form: Form): void {
  const { editing, words } = ui;
  const rules = (): Rules => editing.map.rules;
  const number = (name: keyof typeof RULE_RANGES): void => {
    const [min, max] = RULE_RANGES[name];
    const set = (value: number): void => editing.setRules({ [name]: value });
    form.number(
      { label: () => words.t.panel[name], get: () => rules()[name] ?? RULE_DEFAULTS[name], set, slider: false },
      { min, max, step: 1 },
    );
  };
  form.checkbox({
    label: () => words.t.panel.countStart,
    get: () => rules().countStart,
    set: (countStart) => editing.setRules({ countStart }),
  });
  form.checkbox({
    label: () => words.t.panel.diagonal,
    visible: () => rules().moves.startsWith('8') || rules().diagonal === 'same',
    get: () => rules().diagonal === 'same',
    set: (same) => editing.setRules({ diagonal: same ? 'same' : 'exact' }),
  });
  form.checkbox({
    label: () => words.t.panel.visit,
    get: () => rules().visit === 'all',
    set: (all) => editing.setRules({ visit: all ? 'all' : 'nearest' }),
  });
  number('turnCost');
  form.choice<Direction | null>(
    {
      label: () => words.t.panel.facing,
      visible: () => Boolean(rules().turnCost || rules().facing),
      get: () => rules().facing ?? null,
      set: (facing) => editing.setRules({ facing: facing ?? undefined }),
    },
    [null, ...DIRECTIONS],
    (facing) => (facing ? words.t.directions[facing] : words.t.panel.anyFacing),
  );
  number('breaks');
  number('unitSize');
  markerFields(ui, form);
}
