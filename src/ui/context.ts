import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Playground } from '../app/playground.ts';
import type { PageWords } from './translations/en.ts';
import type { Words } from './words.ts';

export type Ui = Playground & { readonly words: Words };

export const UiContext = createContext(null as unknown as Ui);

/** The parts of the page's state, and its words. A component follows whatever signals it reads from them. */
export function useUi(): Ui & { readonly t: PageWords } {
  const ui = useContext(UiContext);
  return { ...ui, t: ui.words.t };
}
