import { computed, signal } from '@preact/signals';

/** Each preference with the values it may take; the first is its default. */
export const CHOICES = {
  language: ['auto', 'en', 'ja'],
  theme: ['auto', 'light', 'dark'],
  look: ['garden', 'plain'],
  /** `choice` is the number that the algorithm chooses by. */
  cellNumber: ['choice', 'cost', 'estimate', 'sum', 'order'],
  rulers: [false, true],
  shading: ['plain', 'heat', 'visits'],
  numbers: [true, false],
  arrows: [false, true],
  overlayPaths: [false, true],
} as const;

export type Chosen = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
/** A tablet has no room for the side panel, and a phone none for a second pane. */
export type ScreenSize = 'wide' | 'tablet' | 'phone';
type Language = Exclude<Chosen['language'], 'auto'>;

/** Keeps what is valid of stored preferences, and gives the rest their defaults. */
export function chosenFrom(stored: Readonly<Record<string, unknown>> | null): Chosen {
  const entries = Object.entries<readonly unknown[]>(CHOICES).map(([name, values]) => [
    name,
    values.includes(stored?.[name]) ? stored?.[name] : values[0],
  ]);
  return Object.fromEntries(entries);
}

/** How this person likes to see things. Unlike a map's settings, these do not travel in links or files. */
export class Preferences {
  readonly chosen = signal(chosenFrom(null));
  readonly system = signal({
    language: 'en' as Language,
    dark: false,
    reducedMotion: false,
    screen: 'wide' as ScreenSize,
  });

  readonly language = computed((): Language => {
    const { language } = this.chosen.value;
    return language === 'auto' ? this.system.value.language : language;
  });
  readonly dark = computed((): boolean => {
    const { theme } = this.chosen.value;
    return theme === 'auto' ? this.system.value.dark : theme === 'dark';
  });

  choose(changes: Partial<Chosen>): void {
    this.chosen.value = { ...this.chosen.peek(), ...changes };
  }
}
