import * as v from 'valibot';
import { badArgument } from '../../base/arguments.ts';
import { MeiroError } from '../../base/error.ts';
import { formatPoint } from '../../base/message.ts';
import { DEMO_IDS, DEMO_RANGES, MAX_CODE_LENGTH, MAX_PANES, MAX_SPEED, type MapDocument } from '../../grid/document.ts';
import { assertSize, contains, DIRECTIONS } from '../../grid/map.ts';
import { isPlain, RULE_NAMES } from '../../grid/rules.ts';
import { assertTiles, RULE_CHOICES, RULE_RANGES } from '../../grid/validate.ts';
import { assertWritable } from '../assert-map.ts';
import { formatsMessage } from '../messages.ts';

/**
 * The newest version of files, links and stored records. Every earlier version must go on opening.
 * Version 2 adds tiles, knight moves, the optional rules and the user's code. Work with none of them is written as version 1.
 */
export const FORMAT_VERSION = 2;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const finite = v.pipe(v.number(), v.finite());
const point = v.pipe(v.strictTuple([count, count]), v.readonly());
const within = ([least, most]: readonly [number, number]): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const pane = v.object({
  algorithm: v.nullable(v.string()),
  heuristic: v.optional(v.string()),
  weight: v.optional(finite),
  order: v.optional(v.string()),
  flood: v.optional(v.boolean()),
  demo: v.optional(v.picklist(DEMO_IDS)),
  walkers: v.optional(within(DEMO_RANGES.walkers)),
  budget: v.optional(within(DEMO_RANGES.budget)),
});
const rules = v.object({
  moves: v.picklist(RULE_CHOICES.moves),
  countStart: v.boolean(),
  diagonal: v.optional(v.picklist(RULE_CHOICES.diagonal)),
  turnCost: v.optional(within(RULE_RANGES.turnCost)),
  facing: v.optional(v.picklist(RULE_CHOICES.facing)),
  breaks: v.optional(within(RULE_RANGES.breaks)),
  visit: v.optional(v.picklist(RULE_CHOICES.visit)),
  unitSize: v.optional(within(RULE_RANGES.unitSize)),
});
const tile = v.variant('kind', [
  v.object({ at: point, kind: v.literal('arrow'), to: v.picklist(DIRECTIONS) }),
  v.object({ at: point, kind: v.picklist(['portal', 'key', 'door']), label: v.string() }),
]);
const header = v.object({
  meiro: v.picklist([1, FORMAT_VERSION]),
  name: v.string(),
  width: v.number(),
  height: v.number(),
  start: v.nullable(point),
  goals: v.pipe(v.array(point), v.readonly()),
  rules,
  tiles: v.optional(v.pipe(v.array(tile), v.readonly())),
  recipe: v.object({ generator: v.string(), seed: v.string(), settings: v.record(v.string(), finite) }),
  untouched: v.boolean(),
  panes: v.pipe(v.array(pane), v.minLength(1), v.maxLength(MAX_PANES), v.readonly()),
  selected: v.optional(count, 0),
  speed: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_SPEED)),
  position: count,
  code: v.optional(v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH))),
});

/** Everything in a document but its cells, which files, links and records each hold in their own way. */
export type SavedHeader = v.InferOutput<typeof header>;

export function headerOf(document: MapDocument): SavedHeader {
  const { name, map, recipe, untouched, panes, selected, speed, position, code } = document;
  const { width, height, start, goals, rules, tiles } = map;
  return {
    meiro: isPlain(map) && !code ? 1 : FORMAT_VERSION,
    name,
    width,
    height,
    start,
    goals,
    rules,
    ...(tiles?.length ? { tiles } : {}),
    recipe,
    untouched,
    panes,
    selected,
    speed,
    position,
    ...(code ? { code } : {}),
  };
}

function assertKnownVersion(version: unknown): void {
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new MeiroError(formatsMessage('newer', version, FORMAT_VERSION));
  }
}

export function badField(field: string, expected: string, found: string): MeiroError {
  return new MeiroError(formatsMessage('badField', field, expected, found.slice(0, 40)));
}

/** A misspelt rule would otherwise be dropped, and the map would answer another question. */
function assertKnownRules(saved: object): void {
  const stray = Object.keys(saved).find((name) => !RULE_NAMES.some((known) => known === name));
  if (stray !== undefined) throw badField('rules', RULE_NAMES.join(' | '), stray);
}

/** The one place where saved data is validated. */
export function readHeader(saved: unknown): SavedHeader {
  assertKnownVersion((saved as Partial<SavedHeader> | null | undefined)?.meiro);
  const { success, issues, output } = v.safeParse(header, saved, { abortEarly: true });
  if (!success)
    throw badField(
      v.getDotPath(issues[0]) ?? 'meiro',
      issues[0].received === 'undefined' ? 'present' : (issues[0].expected ?? issues[0].type),
      issues[0].received,
    );
  if (output.meiro > 1) assertKnownRules((saved as SavedHeader).rules);
  assertSize(output.width, output.height);
  const outside = [output.start, ...output.goals].find((marker) => marker && !contains(output, marker));
  if (outside) {
    const field = outside === output.start ? 'start' : 'goals';
    throw badField(field, `< ${formatPoint([output.width, output.height])}`, formatPoint(outside));
  }
  return output;
}

/** The header of a caller's document, which must be one that would open again. */
export function checkedHeaderOf(document: MapDocument): SavedHeader {
  if (!document?.map) throw badArgument('the document', 'one from documentOf or readSource', document);
  assertWritable(document.map);
  assertTiles(document.map);
  const header = headerOf(document);
  readHeader(header);
  return header;
}

export function documentFrom(saved: SavedHeader, cells: unknown): MapDocument {
  const { width, height, start, goals, rules, tiles, name, recipe, untouched, panes, selected, speed, position, code } =
    saved;
  if (!(cells instanceof Uint16Array) || cells.length !== width * height) {
    const found = cells instanceof Uint16Array ? `Uint16Array(${cells.length})` : typeof cells;
    throw badField('cells', `Uint16Array(${width * height})`, found);
  }
  const map = { width, height, cells, start, goals, rules, ...(tiles?.length ? { tiles } : {}) };
  assertTiles(map);
  return { name, recipe, untouched, panes, selected, speed, position, ...(code !== undefined && { code }), map };
}
