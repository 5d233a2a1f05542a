// The words that programs put beside their figures and points. Each function takes lower-case text.
import type { Measure } from '../claims.ts';

/** Figures about the search or the map, which a checker cannot judge. */
const ASIDE =
  /expan|explor|visit|examin|generat|iterat|operation|open|closed|frontier|queue|heap|memory|elapsed|runtime|time|took$|second|seed|width|height|rows|columns|wall|obstacle|heuristic|estimat|manhattan|euclid|turns|version|number of (shortest )?(paths|ways|routes)|^(?!.*path).*size|\b([mµμun]?s|secs?|[kmg]i?b|bytes)$|%|reachable (cells|nodes)|探索|展開|訪問|時間|秒/;
const MEASURES: readonly (readonly [RegExp, readonly Measure[]])[] = [
  [/cost|weight|\bsum\b|risk|score|price|コスト|合計/, ['cost']],
  [/steps|moves|hops|\b(step|move)( ?count)?$|歩|手/, ['steps']],
  [/(cell|node|point|tile|square)s?( (in|on|of)( the)? (path|route))?$|マス/, ['cells']],
  [/length|\blen\b|size|長/, ['cost', 'steps', 'points']],
  [/dist|path|route|short|距離|最短/, ['cost', 'steps']],
  [/total|answer|\bans\b|result|output|solution|best|cheap|optim|\bmin|lowest|\b(case|part|test)\b|答|最小/, ['cost']],
];

export function isAside(label: string): boolean {
  return (ASIDE.test(label) && !/^(path|total) (cost|length)/.test(label)) || /^(total )?nodes$/.test(label);
}

/** What a figure with this label may measure. Undefined if the label does not say. */
export function measuresOf(label: string): readonly Measure[] | undefined {
  return MEASURES.find(([pattern]) => pattern.test(label))?.[1];
}

export const PATH = /(path|route|solution|moves|directions|経路)$/;

const START =
  /(\b(start|source|src|origin|begin|s)(ing|s|ed)?|スタート)( ?(at|is|point|pos|position|cell|node))*$|(path|route|cost|distance).* from$/;
const GOAL =
  /(\b(goal|end|target|destination|dest|dst|exit|finish|g)s?|ゴール)( ?(at|is|reached|found|point|pos|position|cell|node))*$|(path|route|cost|distance).* to$/;

export function endOf(label: string): 'start' | 'goal' | undefined {
  return START.test(label) ? 'start' : GOAL.test(label) ? 'goal' : undefined;
}

const AXES: Readonly<Record<string, 0 | 1>> = { x: 0, c: 0, col: 0, column: 0, j: 0, y: 1, r: 1, row: 1, i: 1 };

export function axisOf(word: string): 0 | 1 | undefined {
  return Object.hasOwn(AXES, word) ? AXES[word] : undefined;
}

/** The columns of a heading such as `row,col` or `step x y cost`, or undefined for any other line. */
export function headingOf(line: string): string[] | undefined {
  if (line.length > 60 || /\d/.test(line)) return undefined;
  const names = line.toLowerCase().match(/\p{L}+/gu) ?? [];
  const axes = names.map(axisOf).filter((axis) => axis !== undefined);
  return axes.length === 2 && axes[0] !== axes[1] ? names : undefined;
}

const DENIAL =
  /\bno (\w+ )?(path|route|solution|way)|(path|route|solution|goal) (\w+ )?not (be )?(found|exist)|^not found|(not|n t|cannot|unable to|failed to) (be )?(reach|possible|solv|find)|経路(は|が)?(ありません|なし|見つかりません)|到達(できません|不可)/;
const ABOUT_THE_PATH =
  '(?:^|(?:found|reachable|solvable|solved|exists|success|path|route|solution|answer|result|case|status|goal|cost|total|distance|dist|length|steps|is) )';
const NO = new RegExp(
  `${ABOUT_THE_PATH}(no|none|null|nil|false|-?inf|infinity|∞|impossible|unreachable|unsolvable|trapped)$`,
);
const YES = new RegExp(
  `${ABOUT_THE_PATH}(yes|true|possible|reachable|solvable)$|(path|route|solution) (was )?(found|exists)|found (a |the )?(\\w+ )?(path|route)`,
);

/** Whether the words say that there is a path. Undefined if they say neither. */
export function verdictOf(words: string): boolean | undefined {
  return DENIAL.test(words) || NO.test(words) ? false : YES.test(words) || undefined;
}
