import { type Chosen, chosenFrom, type Preferences } from '../app/state/preferences.ts';
import { LOCAL } from './web-storage.ts';

const KEY = 'meiro.preferences.1';

/** Keeps `preferences.system` in step with the browser. */
export function followSystem(preferences: Preferences): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const still = matchMedia('(prefers-reduced-motion: reduce)');
  // As in small-screens.css.
  const tablet = matchMedia('(max-width: 1099px)');
  const phone = matchMedia('(max-width: 699px), (max-height: 499px) and (max-width: 1099px)');
  const read = (): void => {
    const language = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith('ja') ? 'ja' : 'en';
    const screen = phone.matches ? 'phone' : tablet.matches ? 'tablet' : 'wide';
    preferences.system.value = { language, dark: dark.matches, reducedMotion: still.matches, screen };
  };
  for (const query of [dark, still, tablet, phone]) query.addEventListener('change', read);
  window.addEventListener('languagechange', read);
  read();
}

function storedChoices(): Chosen {
  try {
    return chosenFrom(JSON.parse(LOCAL.read(KEY) ?? 'null'));
  } catch {
    return chosenFrom(null);
  }
}

/** Remembers the user's choices between visits. Where storage is blocked, they last until the page closes. */
export function rememberChoices(preferences: Preferences): void {
  let before = storedChoices();
  preferences.chosen.value = before;
  preferences.chosen.subscribe((chosen) => {
    // Only what changed here is written, since another tab may have changed the rest.
    const changes = Object.entries(chosen).filter(([name, value]) => value !== before[name as keyof Chosen]);
    before = chosen;
    if (changes.length > 0) LOCAL.write(KEY, JSON.stringify({ ...storedChoices(), ...Object.fromEntries(changes) }));
  });
}
