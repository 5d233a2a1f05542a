type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const US_PUNCTUATION: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
};

/** The shortcuts that a key press may mean on any keyboard layout, likeliest first, written as in the command table. */
export function shortcutsOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyPress, onMac: boolean): string[] {
  // It must end a drag whatever is held for that drag.
  if (key === 'Escape') return [key];
  const typed = key === ' ' ? 'Space' : key.normalize('NFKC');
  const isSymbol = (name: string): boolean => /^\P{L}$/u.test(name);
  // AltGr, which Windows reports as Control with Alt, and a Mac's Option only choose the character.
  if (altKey) return isSymbol(typed) && !metaKey && ctrlKey !== onMac ? [typed] : [];
  if (onMac ? ctrlKey : metaKey) return [];

  // A key with no Latin character goes by its place on a US keyboard, as do digits that would need Shift.
  const byPlace = /^(Process|[^ -~\p{Script=Latin}])$/u.test(typed) || (code.startsWith('Digit') && !shiftKey);
  const place = US_PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (byPlace && place ? [typed, place] : [typed]).map((name) => {
    const shift = shiftKey && !isSymbol(name) ? 'Shift+' : '';
    return `${ctrlKey || metaKey ? '$mod+' : ''}${shift}${name.length === 1 ? name.toUpperCase() : name}`;
  });
}
