import { computed, effect, untracked } from '@preact/signals-core';
import { createElement, type IconNode } from 'lucide';

type Value = string | number | boolean | null | undefined;
/** A function is read again whenever a signal it reads changes, for as long as the page lives. */
type Live<Plain> = Plain | (() => Plain);
export type Child = Node | Live<Value>;
type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };
export type Attributes = Listeners & { [name: string]: Live<Value> | ((event: never) => unknown) };

function follow(value: Live<Value>, apply: (value: Value) => void): void {
  if (typeof value === 'function') {
    const latest = computed(value);
    effect(() => apply(latest.value));
  } else apply(value);
}

function nodeOf(child: Child): Node {
  if (child instanceof Node) return child;
  const text = new Text();
  follow(child, (value) => {
    text.data = typeof value === 'boolean' ? '' : String(value ?? '');
  });
  return text;
}

/** Builds an element. Text is always inserted as text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value as EventListener);
    else {
      follow(value as Live<Value>, (now) => {
        if (typeof now === 'boolean' && !name.startsWith('aria-')) element.toggleAttribute(name, now);
        else if (now === null || now === undefined) element.removeAttribute(name);
        else element.setAttribute(name, String(now));
      });
    }
  }
  element.append(...children.map(nodeOf));
  return element;
}

/** If one of the old controls had the focus, the new one in its place takes it. */
export function replaceKeepingFocus(parent: Element, children: readonly Node[]): void {
  const controls = (): Element[] => [...parent.querySelectorAll('button, input')];
  const focused =
    document.activeElement && parent.contains(document.activeElement) ? controls().indexOf(document.activeElement) : -1;
  parent.replaceChildren(...children);
  if (focused >= 0) ((controls()[focused] ?? controls().at(-1)) as HTMLElement | undefined)?.focus();
}

/** Refills `parent` whenever the plain data that `read` returns differs. `render` must not use live values. */
export function refill<Parent extends Element, Data>(
  parent: Parent,
  read: () => Data,
  render: (data: Data) => Child[],
): Parent {
  let shown: string | undefined;
  effect(() => {
    const data = read();
    const key = JSON.stringify(data);
    if (key === shown) return;
    shown = key;
    untracked(() => replaceKeepingFocus(parent, render(data).map(nodeOf)));
  });
  return parent;
}

export function icon(shape: IconNode): SVGElement {
  return createElement(shape, { class: 'icon', 'aria-hidden': 'true', 'stroke-width': 1.8 });
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
