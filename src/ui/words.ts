import { effect, signal } from '@preact/signals';
import { isDemo } from '../app/demos/demo-pane.ts';
import { appMessage } from '../app/messages.ts';
import type { Notice, Notices } from '../app/state/notices.ts';
import type { Preferences } from '../app/state/preferences.ts';
import type { Message } from '../base/message.ts';
import type { GeneratorId } from '../generate/generators.ts';
import type { MapDocument, PaneSetup, Recipe } from '../grid/document.ts';
import { MOVE_RULES } from '../grid/map.ts';
import type { AlgorithmId } from '../search/registry.ts';
import { EN, type PageWords } from './translations/en.ts';
import type { Translation } from './translations/translation.ts';

const ENGLISH: Translation = { language: 'en', page: EN, messages: {} };

/** The page's words in the chosen language. Whatever reads them inside an effect follows a change of language. */
export class Words {
  private readonly translation = signal(ENGLISH);
  private readonly preferences: Preferences;

  /** Resolves once the language has loaded, so the page never flashes in another. */
  static async load(preferences: Preferences, notices: Notices): Promise<Words> {
    const words = new Words(preferences);
    const update = (): Promise<void> =>
      words.update().catch(() => notices.show({ tone: 'error', messages: [appMessage('noJapanese')], lasting: true }));
    await update();
    effect(() => void update());
    return words;
  }

  private constructor(preferences: Preferences) {
    this.preferences = preferences;
  }

  get t(): PageWords {
    return this.translation.value.page;
  }

  get language(): string {
    return this.translation.value.language;
  }

  say({ code, values, text }: Message): string {
    const [table, row] = code.split('.');
    const translate = this.translation.value.messages[table]?.[row] as ((...values: unknown[]) => string) | undefined;
    // The library calls a rule by the value that programs pass; the page calls it what its panel does.
    const rules = MOVE_RULES.filter((rule) => rule.includes('-') && values.includes(rule));
    return rules.reduce((said, rule) => said.replace(rule, `“${this.t.moves[rule]}”`), translate?.(...values) ?? text);
  }

  sayAll(messages: readonly Message[]): string {
    return messages.map((message) => this.say(message)).join(this.t.betweenSentences);
  }

  sayNotice({ subject, place, messages }: Notice): string {
    const where = [subject, place && this.t.place(place.line, place.column)].filter(Boolean).join(', ');
    return (where ? `${where}: ` : '') + this.sayAll(messages);
  }

  paneName({ algorithm, weight }: PaneSetup): string {
    if (algorithm === null) return this.t.mapOnly;
    if (isDemo(algorithm)) return this.t.examples[algorithm].title;
    const { name } = this.t.algorithms[algorithm as AlgorithmId];
    return weight !== undefined && weight !== 1 ? `${name} ×${weight}` : name;
  }

  /** The panes' names, numbered where two would be the same. */
  paneNames(panes: readonly PaneSetup[]): string[] {
    const names = panes.map((pane) => this.paneName(pane));
    return names.map((name, index) =>
      names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
    );
  }

  generatorName({ generator }: Recipe): string {
    return this.t.generators[generator as GeneratorId] ?? generator;
  }

  mapName({ name, recipe }: Pick<MapDocument, 'name' | 'recipe'>): string {
    return name || `${this.generatorName(recipe)} · ${recipe.seed}`;
  }

  private async update(): Promise<void> {
    const { language } = this.preferences;
    const wanted = language.value;
    const translation = wanted === 'ja' ? (await import('./translations/ja.ts')).JAPANESE : ENGLISH;
    if (wanted === language.peek()) this.translation.value = translation;
  }
}
