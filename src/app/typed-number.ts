import { MeiroError } from '../base/error.ts';
import { appMessage } from './messages.ts';

export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  /** 1 for a number that must be whole. Any other step is only that of the arrow keys and the slider. */
  readonly step: number;
}

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[1-9]\d{0,2}([,. '’_])\d{3}(\1\d{3})*$/;

/** Reads a number as people type it: in full-width digits, with a decimal comma, or with its thousands set apart. */
export function readNumber(typed: string, { min = -Infinity, max = Infinity, step }: NumberRange): number {
  const text = typed.normalize('NFKC').trim().replaceAll('。', '.').replaceAll('、', ',');
  const decimal = DECIMAL.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  const grouped = THOUSANDS.test(text) ? Number(text.replace(/\D/g, '')) : Number.NaN;
  const whole = step === 1;
  if (!whole && text.includes(',') && Number.isFinite(decimal) && grouped <= max)
    throw new MeiroError(appMessage('ambiguousNumber', typed, decimal, grouped));
  const value = (whole ? [grouped, decimal] : [decimal, grouped]).find(Number.isFinite);
  if (value === undefined || (whole && !Number.isInteger(value)))
    throw new MeiroError(appMessage(whole ? 'notWhole' : 'notNumber', typed));
  if (value < min) throw new MeiroError(appMessage('tooSmall', typed, min));
  if (value > max) throw new MeiroError(appMessage('tooLarge', typed, max));
  return value;
}
