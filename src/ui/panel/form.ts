import { computed, effect } from '@preact/signals-core';
import type { Controller, GUI } from 'lil-gui';
import { blurOnEnter, onPulse, type Ui } from '../controls.ts';
import { el } from '../dom.ts';

/** A row of the panel. Its functions are read again whenever the state or the language changes. */
interface Row {
  label(): string;
  visible?(): boolean;
  /** Shares its line with the next row of this kind. */
  readonly half?: boolean;
}

export interface Field<Value> extends Row {
  get(): Value;
  /** Called when an edit is complete, never on a keystroke. */
  set(value: Value): unknown;
}

/** One folder of the panel, bound to the playground's state without polling. */
export class Form {
  private readonly ui: Ui;
  private readonly folder: GUI;

  constructor(ui: Ui, gui: GUI, title: () => string, open: boolean) {
    this.ui = ui;
    this.folder = gui.addFolder('').open(open);
    this.follow(title, (text) => {
      this.folder.$title.textContent = text;
    });
  }

  /** A text field or a checkbox, by the type of its value. */
  field<Value extends string | boolean>(field: Field<Value>): Controller {
    const controller = this.folder.add({ value: field.get() as string }, 'value');
    // lil-gui commits only on the main Enter key, which phones and number pads do not send.
    controller.domElement.addEventListener('keydown', blurOnEnter);
    return this.bind(field, controller);
  }

  number(field: Field<number>, range: { min?: number; max?: number; step?: number } = {}): Controller {
    const controller = this.folder.add({ value: field.get() }, 'value', range.min, range.max, range.step);
    return this.bind(field, controller);
  }

  choice<Value>(field: Field<Value>, values: readonly Value[], nameOf: (value: Value) => string): Controller {
    const controller = this.folder.add({ value: field.get() as unknown }, 'value', []);
    effect(() => void controller.options(Object.fromEntries(values.map((value) => [nameOf(value), value]))));
    return this.bind(field, controller);
  }

  /** A line of explanation under the row before. */
  note({ label, visible }: Row): void {
    this.folder.$children.append(
      el('small', { class: 'note', hidden: onPulse(this.ui, () => visible?.() === false) }, label),
    );
  }

  button(row: Row, press: () => unknown): Controller {
    return this.label(row, this.folder.add({ press }, 'press'));
  }

  private bind<Value>(field: Field<Value>, controller: Controller): Controller {
    const show = (value: Value): void => {
      Object.assign(controller.object, { value });
      controller.updateDisplay();
    };
    this.follow(field.get, show);
    controller.onFinishChange(async (value: Value) => {
      try {
        await field.set(value);
      } catch (error) {
        this.ui.playground.notices.report(error);
      }
      show(field.get());
    });
    return this.label(field, controller);
  }

  private label({ label, visible, half }: Row, controller: Controller): Controller {
    controller.domElement.classList.toggle('half', half === true);
    this.follow(label, (text) => controller.name(text));
    if (visible) this.follow(visible, (shown) => controller.show(shown));
    return controller;
  }

  private follow<Value>(read: () => Value, apply: (value: Value) => unknown): void {
    const latest = computed(onPulse(this.ui, read));
    effect(() => void apply(latest.value));
  }
}
