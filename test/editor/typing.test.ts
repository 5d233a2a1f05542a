import { expect, test } from 'vitest';
import { readNumber } from '../../src/app/typed-number.ts';
import { shortcutsOf } from '../../src/browser/shortcuts.ts';

const WHOLE = { step: 1 };
const SHARE = { min: 0, max: 1, step: 0.01 };
const FACTOR = { min: 1, step: 0.1 };

test.each([
  [['1024', '1,024', '1.024', '1 024', '1\u202f024', '1’024', '１，０２４', ' 1024　', '1024.0'], WHOLE, 1024],
  [['1,000,000', '1.000.000', '1e6'], WHOLE, 1e6],
  [['0.5', '0,5', ',5', '.5', '0,500', '０．５', '０。５'], SHARE, 0.5],
  [['1,5', '1.500'], FACTOR, 1.5],
])('%j is one number', (texts, range, value) => {
  for (const text of texts) expect(readNumber(text, range), text).toBe(value);
});

test.each([
  [['1,5', '30px', '1,02,4', '1,000.000', '10 24', '0x10', '1e999', 'Infinity'], WHOLE, /whole number/],
  [['50%', '1/2', '0.5.1', '.'], SHARE, /Type a number/],
  [['35'], SHARE, /1 or less/],
  [['-0,1'], SHARE, /0 or more/],
  [['1,500'], FACTOR, /1.5 or 1500/],
])('%j is refused', (texts, range, reason) => {
  for (const text of texts) expect(() => readNumber(text, range), text).toThrow(reason);
});

const press = (key, code, held) =>
  shortcutsOf(
    {
      key,
      code,
      ...Object.fromEntries(['ctrl', 'meta', 'alt', 'shift'].map((name) => [`${name}Key`, held.includes(name)])),
    },
    held.includes('Mac'),
  );

test.each([
  ['French', '.', 'Comma', 'shift', '.'],
  ['French', '&', 'Digit1', '', '1'],
  ['French', 'z', 'KeyW', 'ctrl', '$mod+Z'],
  ['French', '[', 'Digit5', 'Mac alt shift', '['],
  ['German', '=', 'Digit0', 'shift', '='],
  ['German', ']', 'Digit9', 'ctrl alt', ']'],
  ['Japanese', '=', 'Minus', 'shift', '='],
  ['Japanese', 'Process', 'KeyB', '', 'B'],
  ['Japanese', '。', 'Period', '', '.'],
  ['Russian', 'К', 'KeyR', 'shift', 'Shift+R'],
  ['Russian', 'я', 'KeyZ', 'Mac meta', '$mod+Z'],
  ['Russian', 'х', 'BracketLeft', '', '['],
  ['US', 'B', 'KeyB', 'caps lock', 'B'],
  ['US', 'Escape', 'Escape', 'shift ctrl', 'Escape'],
])('%s: %s at %s with “%s” is %s', (_, key, code, held, shortcut) => {
  expect(press(key, code, held)).toContain(shortcut);
});

test.each([
  ['1', 'Digit1', 'alt', '1'],
  ['+', 'Equal', 'ctrl shift', '+'],
  ['!', 'Digit1', 'shift', '1'],
  ['z', 'KeyZ', 'Mac ctrl', '$mod+Z'],
  ['y', 'KeyZ', 'ctrl', '$mod+Z'],
])('%s at %s with “%s” is not %s', (key, code, held, shortcut) => {
  expect(press(key, code, held)).not.toContain(shortcut);
});
