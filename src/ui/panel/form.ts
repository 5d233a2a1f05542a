import { computed, effect } from '@preact/signals-core';
import type { Controller, GUI } from 'lil-gui';
import type { NumberRange } from '../../app/typed-number.ts';
import { onPulse, type Ui } from '../controls.ts';
import { el } from '../dom.ts';
import { bindNumber, bindText } from '../fields.ts';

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

/**
 * Gives a controller a copy of its input without lil-gui's listeners, which read numbers with `parseFloat`, change them
 * on a vertical drag, and leave the field on an input method's Enter.
 */
function plainInput(controller: Controller): HTMLInputElement {
  const original = controller.$widget.querySelector('input') as HTMLInputElement;
  const $input = original.cloneNode() as HTMLInputElement;
  original.replaceWith($input);
  Object.assign(controller, { $input });
  return $input;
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

  checkbox(field: Field<boolean>): Controller {
    return this.bind(field, this.folder.add({ value: field.get() }, 'value'));
  }

  text(field: Field<string>): Controller {
    const controller = this.folder.add({ value: '' }, 'value');
    bindText(this.ui, plainInput(controller), field.get, field.set);
    return this.label(field, controller);
  }

  /** With both `min` and `max`, it has a slider too. */
  number(field: Field<number>, range: NumberRange): Controller {
    const controller = this.folder.add({ value: field.get() }, 'value', range.min, range.max, range.step);
    bindNumber(this.ui, plainInput(controller), field, range);
    return this.bind(field, controller);
  }

  choice<Value>(field: Field<Value>, values: readonly Value[], nameOf: (value: Value) => string): Controller {
    const controller = this.folder.add({ value: field.get() as unknown }, 'value', []);
    effect(() => void controller.options(Object.fromEntries(values.map((value) => [nameOf(value), value]))));
    return this.bind(field, controller);
  }

  /** A line of explanation under the row before. Hidden, it keeps its room, so that no button moves under a click. */
  note({ label, visible }: Row): void {
    const style = onPulse(this.ui, () => (visible?.() === false ? 'visibility: hidden' : null));
    this.folder.$children.append(el('small', { class: 'note', style }, label));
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
    controller.onFinishChange((value: Value) => {
      try {
        field.set(value);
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
