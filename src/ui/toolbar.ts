import type { Signal } from '@preact/signals-core';
import {
  Brush,
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  ClipboardPaste,
  Copy,
  Eraser,
  Flag,
  Hand,
  type IconNode,
  MapPin,
  Maximize,
  PaintBucket,
  Pipette,
  Redo2,
  RotateCw,
  Scissors,
  Slash,
  Square,
  SquareDashed,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from 'lucide';
import { LARGEST_BRUSH } from '../app/state/editor-state.ts';
import { TOOLS, type ToolId } from '../editor/tools.ts';
import { MAX_WEIGHT, WALL } from '../grid/map.ts';
import { heaviness } from '../paint/palette.ts';
import { commandButton, iconButton, type Ui } from './controls.ts';
import { el } from './dom.ts';
import { bindNumber } from './fields.ts';

const SWATCHES = [WALL, 0, 1, 2, 3, 5, 9];

const TOOL_ICONS: Record<ToolId, IconNode> = {
  brush: Brush,
  eraser: Eraser,
  line: Slash,
  rectangle: Square,
  'filled-rectangle': Square.map(([tag, attributes]) => [tag, { ...attributes, fill: 'currentColor' }]),
  fill: PaintBucket,
  eyedropper: Pipette,
  select: SquareDashed,
  start: MapPin,
  goal: Flag,
  hand: Hand,
};

export function toolbar({ playground: { editing }, words }: Ui): HTMLElement {
  const button = (id: ToolId): HTMLElement =>
    iconButton(
      TOOL_ICONS[id],
      () => words.t.tools[id],
      { 'data-tool': id, 'aria-pressed': () => editing.tool.value === id, onclick: () => editing.chooseTool(id) },
      TOOLS[id].shortcut.toUpperCase(),
    );
  return el(
    'div',
    { class: 'tools', role: 'group', 'aria-label': () => words.t.toolsLabel },
    ...(Object.keys(TOOLS) as ToolId[]).map(button),
  );
}

function swatchStyle(value: number): string {
  if (value === WALL) return 'background: var(--wall); color: var(--floor)';
  const heavy = `color-mix(in srgb, var(--heavy) ${Math.round(100 * heaviness(value, 9))}%, var(--floor))`;
  return `background: ${value === 0 ? 'var(--free)' : heavy}`;
}

function numberField(
  ui: Ui,
  label: () => string,
  source: Signal<number>,
  [min, max]: [number, number],
  set: (value: number) => void,
): HTMLElement {
  const field = el('input', { placeholder: '–' });
  bindNumber(ui, field, { get: () => (source.value === WALL ? null : source.value), set }, { min, max, step: 1 });
  return el('label', { class: 'field' }, el('span', {}, label), field);
}

/** The strip above the map: what the tool paints with or does to the selection, then history and view. */
export function toolOptions(ui: Ui): HTMLElement {
  const { words } = ui;
  const { editing } = ui.playground;
  const selecting = (): boolean => editing.tool.value === 'select';
  const swatch = (value: number): HTMLElement => {
    const label = (): string => (value === WALL ? words.t.commands.wall : words.t.weightOf(value));
    const attributes = {
      type: 'button',
      class: 'swatch',
      style: swatchStyle(value),
      'aria-label': label,
      title: label,
    };
    const chosen = { 'aria-pressed': () => editing.value.value === value, onclick: () => editing.chooseValue(value) };
    return el('button', { ...attributes, ...chosen }, value === WALL ? label : value);
  };
  return el(
    'div',
    { class: 'tool-options' },
    el(
      'div',
      { class: 'group', role: 'group', 'aria-label': () => words.t.palette, hidden: selecting },
      ...SWATCHES.map(swatch),
      numberField(
        ui,
        () => words.t.weight,
        editing.value,
        [0, MAX_WEIGHT],
        (weight) => editing.chooseValue(weight),
      ),
      numberField(
        ui,
        () => words.t.brushSize,
        editing.brushSize,
        [1, LARGEST_BRUSH],
        (size) => editing.setBrushSize(size),
      ),
    ),
    el(
      'div',
      { class: 'group', role: 'group', 'aria-label': () => words.t.selection, hidden: () => !selecting() },
      commandButton(ui, 'cut', Scissors),
      commandButton(ui, 'copy', Copy),
      commandButton(ui, 'paste', ClipboardPaste),
      commandButton(ui, 'erase', Trash2),
      commandButton(ui, 'flipHorizontal', CaretsToAxisDashedVertical),
      commandButton(ui, 'flipVertical', CaretsToAxisDashedHorizontal),
      commandButton(ui, 'rotate', RotateCw),
    ),
    el('span', { class: 'hint' }, () => words.t.toolHints[editing.tool.value]),
    el('div', { class: 'group history' }, commandButton(ui, 'undo', Undo2), commandButton(ui, 'redo', Redo2)),
    el(
      'div',
      { class: 'group' },
      commandButton(ui, 'zoomOut', ZoomOut),
      commandButton(ui, 'zoomIn', ZoomIn),
      commandButton(ui, 'fit', Maximize),
    ),
  );
}
