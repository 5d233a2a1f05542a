import { type Figure, roundingOf } from '../claims.ts';
import type { Clause } from './clause.ts';
import { isCounter, startsPath, unitOf } from './context.ts';
import { isAside, measuresOf, PATH, verdictOf } from './labels.ts';

export interface WrittenNumber {
  readonly text: string;
  /** Its place in its line, and that line's number. */
  readonly at: number;
  readonly line: number;
}

/** Gives a number that stands by itself its meaning. Returns the end of the unit that it took from the text after it. */
export function addFigure(clause: Clause, value: number, first: WrittenNumber): number {
  const { list, line } = clause;
  const end = first.at + first.text.length;
  const [lead, following] = [line.text.slice(Math.max(0, first.at - 3), first.at), clause.after(end)];
  // A heading above a numbered list is not the label of its first number.
  const isListed =
    first.at <= 3 && !/\w/.test(lead) && (startsPath(following) || isCounter('', lead, following, false));
  if (isListed && clause.depth === 0) clause.label = '';
  const label = clause.label.replace(/ (from|to) point/g, '');
  if (isCounter(label, lead, following, clause.depth > 0)) {
    clause.label = /(case|test|part|maze|map|level)$/.test(label) ? 'case' : PATH.test(label) ? label : '';
    if (label && !/[\w:]/.test(following)) list.note(line);
    return 0;
  }
  const unit = unitOf(label, following);
  const figure: Figure = { value, rounding: roundingOf(first.text) };
  const measures = (!/cost/.test(label) && measuresOf(unit)) || measuresOf(label);
  const verdict = verdictOf(label);
  if (verdict !== undefined) list.add({ kind: 'reachable', reachable: verdict });
  clause.label = '';
  clause.isListAside &&= clause.depth > 1;

  if (isAside(label) || isAside(unit)) list.note(line);
  else if (measures?.[0] === 'cost' && clause.pointsOnLine === 1 && list.hasPath) list.addCostOfLastPoint(figure);
  else if (measures) list.add({ kind: 'figure', measures, ...figure });
  else if (label && verdict === undefined) list.addUnlabelled(figure, line);
  else if (clause.hasMoves || clause.pointsOnLine > 0 || startsPath(following)) list.addBesidePath(figure, line);
  // Only a number before a list can be its count.
  else
    list.add({ kind: 'figure', measures: list.hasPath ? ['cost', 'steps'] : ['cost', 'steps', 'points'], ...figure });
  const unitEnd = unit ? end + following.toLowerCase().indexOf(unit) + unit.length : 0;
  clause.readTo = Math.max(clause.readTo, unitEnd);
  return unitEnd;
}
