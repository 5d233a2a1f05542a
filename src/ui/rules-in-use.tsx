import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { formatNumber } from '../base/message.ts';
import type { Rules } from '../grid/map.ts';
import { type OptionalRule, rulesInUse } from '../grid/rules.ts';
import { useUi } from './context.ts';
import type { PageWords } from './translations/en.ts';

export function namesOfRules(rules: Rules, t: PageWords): string[] {
  const { moves, countStart, turnCost = 0, facing, breaks = 0, unitSize = 1 } = rules;
  const sentences: Record<OptionalRule, string> = {
    diagonal: t.panel.diagonal,
    turnCost: t.rules.turnCost(formatNumber(turnCost)),
    facing: facing ? t.rules.facing(t.directions[facing]) : '',
    breaks: t.rules.breaks(breaks),
    visit: t.panel.visit,
    unitSize: t.rules.unitSize(unitSize),
  };
  return [
    moves !== '4' && t.moves[moves],
    countStart && t.panel.countStart,
    ...rulesInUse(rules).map((name) => sentences[name]),
  ].filter((name): name is string => Boolean(name));
}

/** Names every rule of the map on the stage that is not the usual one, so that no result is a surprise. */
export function RulesInUse(): VNode | null {
  const { scene, t } = useUi();
  const rules = useComputed(() => scene.value?.map.rules).value;
  if (!rules) return null;
  const named = namesOfRules(rules, t);
  if (named.length === 0) return null;
  return (
    <ul class="rules-in-use" aria-label={t.rules.label}>
      {named.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
