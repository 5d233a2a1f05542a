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
import { TOOLS, type ToolId } from '../editor/tools.ts';
import { useUi } from './context.ts';
import { CommandButton, IconButton } from './controls.tsx';
import { PaintOptions } from './paint-options.tsx';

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
      <span class="hint">
        {editing.tile.value && editing.tool.value === 'brush'
          ? t.tiles.hints[editing.tile.value.kind]
          : t.toolHints[editing.tool.value]}
      </span>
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
