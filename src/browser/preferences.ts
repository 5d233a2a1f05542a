import { effect } from '@preact/signals-core';
import { chosenFrom, type Preferences } from '../app/preferences.ts';

const KEY = 'meiro.preferences.1';

/** Keeps `preferences.system` in step with the browser. */
export function followSystem(preferences: Preferences): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const still = matchMedia('(prefers-reduced-motion: reduce)');
  const read = (): void => {
    const language = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith('ja') ? 'ja' : 'en';
    preferences.system.value = { language, dark: dark.matches, reducedMotion: still.matches };
  };
  for (const query of [dark, still]) query.addEventListener('change', read);
  window.addEventListener('languagechange', read);
  read();
}

/** Remembers the user's choices between visits. Where storage is blocked, they last until the page closes. */
export function rememberChoices(preferences: Preferences): void {
  try {
    preferences.chosen.value = chosenFrom(JSON.parse(localStorage.getItem(KEY) ?? 'null'));
  } catch {}
  const loaded = preferences.chosen.peek();
  effect(() => {
    const chosen = preferences.chosen.value;
    try {
      if (chosen !== loaded) localStorage.setItem(KEY, JSON.stringify(chosen));
    } catch {}
  });
}
