import { computed, effect } from '@preact/signals';
import type { Controller, GUI } from 'lil-gui';
import { type ComponentChildren, render, type VNode } from 'preact';
import type { NumberRange } from '../../app/typed-number.ts';
import { type Ui, UiContext } from '../context.ts';
import { NumberField, TextField } from '../fields.tsx';
import type { PageWords } from '../translations/en.ts';

type PanelWords = PageWords['panel'];
type PlainLabel = { [Key in keyof PanelWords]: PanelWords[Key] extends string ? Key : never }[keyof PanelWords];

/** A row of the panel. Its functions are read again whenever the state or the language changes. */
interface Row {
  readonly label: PlainLabel | ((t: PageWords) => string);
  visible?(): boolean;
  /** Shares its line with the next row of this kind. */
  readonly half?: boolean;
}

export interface FormField<Value> extends Row {
  get(): Value;
  /** Called when an edit is complete, never on a keystroke. */
  set(value: Value): unknown;
}

interface Choice<Value> extends FormField<Value> {
  readonly values: readonly Value[];
  nameOf(value: Value, t: PageWords): string;
}

function Note({ text }: { text(): string }): VNode {
  return <small class="note">{text()}</small>;
}

/** One folder of the panel, bound to the playground's state without polling. */
export class PanelForm {
  private readonly ui: Ui;
  private readonly folder: GUI;
  private readonly disposers: (() => void)[] = [];

  constructor(ui: Ui, gui: GUI, title: () => string, open: boolean) {
    this.ui = ui;
    this.folder = gui.addFolder('').open(open);
    this.follow(title, (text) => {
      this.folder.$title.textContent = text;
    });
  }

  dispose(): void {
    for (const dispose of this.disposers) dispose();
  }

  checkbox(field: FormField<boolean>): Controller {
    return this.bind(field, this.folder.add({ value: field.get() }, 'value'));
  }

  text(field: FormField<string>): Controller {
    const controller = this.folder.add({ value: '' }, 'value');
    this.replaceInput(controller, <TextField get={field.get} set={field.set} aria-labelledby={controller.$name.id} />);
    return this.label(field, controller);
  }

  /** With both `min` and `max`, it has a slider too, unless that is declined. */
  number(field: FormField<number> & NumberRange & { slider?: false }, beside?: VNode): Controller {
    const { min, max, step, slider } = field;
    const controller = this.folder.add({ value: field.get() }, 'value', min, slider === false ? undefined : max, step);
    const input = <NumberField get={field.get} set={field.set} range={field} aria-labelledby={controller.$name.id} />;
    this.replaceInput(controller, [beside, input]);
    return this.bind(field, controller);
  }

  choice<Value>(field: Choice<Value>): Controller {
    const controller = this.folder.add({ value: field.get() as unknown }, 'value', []);
    this.follow(
      () => Object.fromEntries(field.values.map((value) => [field.nameOf(value, this.ui.words.t), value])),
      (options) => controller.options(options),
    );
    return this.bind(field, controller);
  }

  /** An explanation under the row before. Its room is fixed, so that no button moves under a click. */
  note(text: () => string): void {
    this.custom(<Note text={text} />);
  }

  /** A row that is not one of lil-gui's. */
  custom(row: VNode): void {
    this.renderIn(this.folder.$children.appendChild(document.createElement('div')), row);
  }

  button(row: Row, press: () => unknown): Controller {
    return this.label(row, this.folder.add({ press }, 'press'));
  }

  /** lil-gui's own reads numbers with `parseFloat`, changes them on a drag, and is left on an input method's Enter. */
  private replaceInput(controller: Controller, field: ComponentChildren): void {
    const holder = document.createElement('span');
    controller.$widget.querySelector('input')?.replaceWith(holder);
    this.renderIn(holder, field);
  }

  private renderIn(holder: HTMLElement, content: ComponentChildren): void {
    holder.className = 'own';
    render(<UiContext value={this.ui}>{content}</UiContext>, holder);
    this.disposers.push(() => render(null, holder));
  }

  private bind<Value>(field: FormField<Value>, controller: Controller): Controller {
    const show = (value: Value): void => {
      Object.assign(controller.object, { value });
      controller.updateDisplay();
    };
    this.follow(field.get, show);
    controller.onFinishChange((value: Value) => {
      this.ui.notices.attempt(() => field.set(value));
      show(field.get());
    });
    return this.label(field, controller);
  }

  private label({ label, visible, half }: Row, controller: Controller): Controller {
    controller.domElement.classList.toggle('half', half === true);
    const text = (t: PageWords): string => (typeof label === 'string' ? t.panel[label] : label(t));
    this.follow(
      () => text(this.ui.words.t),
      (name) => controller.name(name),
    );
    if (visible) this.follow(visible, (shown) => controller.show(shown));
    return controller;
  }

  private follow<Value>(read: () => Value, apply: (value: Value) => unknown): void {
    const latest = computed(read);
    this.disposers.push(effect(() => void apply(latest.value)));
  }
}
