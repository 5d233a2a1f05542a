import type { MeiroError, Source } from '../index.ts';

type Findings = Pick<Source, 'symbols' | 'cases' | 'layers'>;

const WANTS_LEGEND = /\.(?:unknownCell|negative|fraction|tooHeavy|zeroOrOne|codes|tileNumbers)$/;
const MOST_ENTRIES = 12;

/** As one word of a POSIX shell. */
function shellWord(text: string): string {
  return /^[\w.,=+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** An unknown symbol gets `?`, which is refused, so the line gives no answer until each one has been decided. */
function legendLine({ symbols }: Findings): string {
  const open = symbols.filter(({ symbol, basis }) => basis !== 'usual' && !/\p{C}/u.test(symbol) && symbol.length < 40);
  return open
    .slice(0, MOST_ENTRIES)
    .flatMap(({ symbol, meanings }) =>
      (meanings.length > 0 ? meanings : ['?']).map((meaning) => `${symbol}=${meaning}`),
    )
    .map((entry) => `--legend${entry.startsWith('--') ? '=' : ' '}${shellWord(entry)}`)
    .join(' ');
}

/** The sentences that say which options would settle a file's refusal. */
export function adviceFor(error: MeiroError): string[] {
  if (!('findings' in error)) return [];
  const findings = error.findings as Findings;
  const { code } = error;
  if (/\.(?:severalMaps|noSuchCase)$/.test(code) && findings.cases.length > 1) {
    return [`Give --case N, from 1 to ${findings.cases.length}.`];
  }
  if (/\.(?:severalLayers|noSuchLayer)$/.test(code)) return ['Give --layer with its name or number.'];
  if (code.endsWith('.eitherColour')) return ['Give --walls black for the darker, or --walls white for the lighter.'];
  const line = WANTS_LEGEND.test(code) ? legendLine(findings) : '';
  if (line === '') return [];
  const hasWalls = findings.symbols.some(({ meanings }) => meanings.includes('wall'));
  return [
    ...(code.endsWith('.zeroOrOne') && !hasWalls
      ? ['Give --walls with the value that is the wall, or none if there is no wall.']
      : []),
    ...(code.endsWith('.tileNumbers') ? ['Give --walls with the numbers of the tiles that block, or a legend.'] : []),
    `Replace each ? with wall, floor, a weight, start, goal, up, down, left, right, portal, key or door: ${line}`,
  ];
}
