// What the text around a number or a word says about it. `following` is the text just after it.
import { isAside, measuresOf } from './labels.ts';
import { movesOf } from './moves.ts';

const COUNTED = /\b(step|move|case|test|part|run|maze|map|level|no|point|node|index)$/;
const UNIT =
  /^ ?(%|\p{L}+(?: (?:were |in (?:the )?)?(?:expanded|visited|explored|examined|generated|path)\b(?!\W{0,3}\d))?)(\W{0,4}\d)?/u;
const FILLER = /^(moves?|go|then|to|and|steps?|path|route|is|the|shortest|solution|directions|case|yes)$/;

const nextWord = (following: string): string => /^ ?(\p{L}*)/u.exec(following)?.[1].toLowerCase() ?? '';
const isKnown = (label: string): boolean => isAside(label) || measuresOf(label) !== undefined;

/** Whether a number only counts steps or cases: `Step 3`, `Case #1:`, `3.` or `"step": 3`. `lead` is just before it. */
export function isCounter(label: string, lead: string, following: string, isInBrackets: boolean): boolean {
  if (!label) return !isInBrackets && (/^(:|[.)]\s+\S| - )/.test(following) || lead.endsWith('#'));
  if (/^(path|route|solution)$/.test(label)) return following.startsWith(':');
  return COUNTED.test(label) && (!/[:=]/.test(lead) || (label === 'step' && isInBrackets));
}

/** The words after a figure that say what it is, as in `5 steps`, in lower case. Empty if there are none. */
export function unitOf(label: string, following: string): string {
  const [, unit = '', nextNumber = ''] = UNIT.exec(following.toLowerCase()) ?? [];
  // In "cost 5 steps 3", the word after a figure is the label of the next.
  const isNextLabel = /^ ?[:=]/.test(nextNumber) || (/^ \d/.test(nextNumber) && isKnown(label));
  return isKnown(unit) && !isNextLabel && (!movesOf(unit) || /^ ?[nu]?s\b/.test(following)) ? unit : '';
}

/** A word that may stand among moves without making their line prose. */
export function isFiller(word: string): boolean {
  return FILLER.test(word);
}

export function startsProse(following: string): boolean {
  const word = nextWord(following);
  return word !== '' && !movesOf(word) && !isFiller(word) && !measuresOf(word);
}

export function startsPath(following: string): boolean {
  return /^\W*[([]\W*\d/.test(following) || movesOf(nextWord(following)) !== undefined;
}
