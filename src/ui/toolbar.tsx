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
import type { VNode } from 'preact';
import { LARGEST_BRUSH } from '../app/state/editor-state.ts';
import { TOOLS, type ToolId } from '../editor/tools.ts';
import { MAX_WEIGHT, WALL } from '../grid/map.ts';
import { heaviness } from '../paint/palette.ts';
import { useUi } from './context.ts';
import { Button, CommandButton, IconButton } from './controls.tsx';
import { NumberField } from './fields.tsx';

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

export function Toolbar(): VNode {
  const { editing, t } = useUi();
  return (
    <div class="tools" role="group" aria-label={t.toolsLabel}>
      {(Object.keys(TOOLS) as ToolId[]).map((id) => (
        <IconButton
          key={id}
          shape={TOOL_ICONS[id]}
          label={t.tools[id]}
          keys={TOOLS[id].shortcut.toUpperCase()}
          data-tool={id}
          aria-pressed={editing.tool.value === id}
          onClick={() => editing.chooseTool(id)}
        />
      ))}
    </div>
  );
}

function swatchStyle(value: number): string {
  if (value === WALL) return 'background: var(--wall); color: var(--floor)';
  const heavy = `color-mix(in srgb, var(--heavy) ${Math.round(100 * heaviness(value, 9))}%, var(--floor))`;
  return `background: ${value === 0 ? 'var(--free)' : heavy}`;
}

function PaintOptions(): VNode {
  const { editing, t } = useUi();
  const swatch = (value: number): VNode => {
    const label = value === WALL ? t.commands.wall : t.weightOf(value);
    const chosen = { 'aria-pressed': editing.value.value === value, onClick: () => editing.chooseValue(value) };
    return (
      <Button class="swatch" style={swatchStyle(value)} aria-label={label} title={label} {...chosen}>
        {value === WALL ? label : value}
      </Button>
    );
  };
  const weight = {
    get: () => (editing.value.value === WALL ? null : editing.value.value),
    set: (value: number) => editing.chooseValue(value),
  };
  const size = { get: () => editing.brushSize.value, set: (value: number) => editing.setBrushSize(value) };
  return (
    <div class="group" role="group" aria-label={t.palette}>
      {SWATCHES.map(swatch)}
      <label class="field">
        {t.weight}
        <NumberField {...weight} range={{ min: 0, max: MAX_WEIGHT, step: 1 }} placeholder="–" />
      </label>
      <label class="field">
        {t.brushSize}
        <NumberField {...size} range={{ min: 1, max: LARGEST_BRUSH, step: 1 }} />
      </label>
    </div>
  );
}

/** The strip above the map: what the tool paints with or does to the selection, then history and view. */
export function ToolOptions(): VNode {
  const { editing, t } = useUi();
  return (
    <div class="tool-options">
      {editing.tool.value === 'select' ? (
        <div class="group" role="group" aria-label={t.selection}>
          <CommandButton name="cut" shape={Scissors} />
          <CommandButton name="copy" shape={Copy} />
          <CommandButton name="paste" shape={ClipboardPaste} />
          <CommandButton name="erase" shape={Trash2} />
          <CommandButton name="flipHorizontal" shape={CaretsToAxisDashedVertical} />
          <CommandButton name="flipVertical" shape={CaretsToAxisDashedHorizontal} />
          <CommandButton name="rotate" shape={RotateCw} />
        </div>
      ) : (
        <PaintOptions />
      )}
      <span class="hint">{t.toolHints[editing.tool.value]}</span>
      <div class="group history">
        <CommandButton name="undo" shape={Undo2} />
        <CommandButton name="redo" shape={Redo2} />
      </div>
      <div class="group">
        <CommandButton name="zoomOut" shape={ZoomOut} />
        <CommandButton name="zoomIn" shape={ZoomIn} />
        <CommandButton name="fit" shape={Maximize} />
      </div>
    </div>
  );
}
