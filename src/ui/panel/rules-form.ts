import { placeMarker } from '../../app/state/markers.ts';
import { DIRECTIONS, type Rules } from '../../grid/map.ts';
import { RULE_DEFAULTS } from '../../grid/rules.ts';
import { RULE_RANGES } from '../../grid/validate.ts';
import type { Ui } from '../context.ts';
import type { PanelForm } from './form.tsx';

export function rulesForm({ editing }: Ui, form: PanelForm): void {
  const rules = (): Rules => editing.map.rules;
  const number = (name: keyof typeof RULE_RANGES): void => {
    const [min, max] = RULE_RANGES[name];
    const set = (value: number): void => editing.setRules({ [name]: value });
    const get = (): number => rules()[name] ?? RULE_DEFAULTS[name];
    form.number({ label: name, get, set, min, max, step: 1, slider: false });
  };
  form.checkbox({
    label: 'countStart',
    get: () => rules().countStart,
    set: (countStart) => editing.setRules({ countStart }),
  });
  form.checkbox({
    label: 'diagonal',
    visible: () => rules().moves.startsWith('8') || rules().diagonal === 'same',
    get: () => rules().diagonal === 'same',
    set: (same) => editing.setRules({ diagonal: same ? 'same' : 'exact' }),
  });
  form.checkbox({
    label: 'visit',
    get: () => rules().visit === 'all',
    set: (all) => editing.setRules({ visit: all ? 'all' : 'nearest' }),
  });
  number('turnCost');
  form.choice({
    label: 'facing',
    visible: () => Boolean(rules().turnCost || rules().facing),
    get: () => rules().facing ?? null,
    set: (facing) => editing.setRules({ facing: facing ?? undefined }),
    values: [null, ...DIRECTIONS],
    nameOf: (facing, t) => (facing ? t.directions[facing] : t.panel.anyFacing),
  });
  number('breaks');
  number('unitSize');
  for (const role of ['start', 'goal'] as const) {
    const get = (): string => (role === 'start' ? editing.map.start : editing.map.goals.at(0))?.join(', ') ?? '';
    form.text({ label: role, get, set: (text) => placeMarker(editing, role, text) });
  }
}
