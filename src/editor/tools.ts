import { cellAt, contains, FLOOR, type Point, type Rect, samePoint, WALL } from '../grid/map.ts';
import { rectBetween } from '../grid/rect.ts';
import { faceOf } from '../grid/tiles.ts';
import type { Edit } from './edit.ts';
import type { Editor } from './editor.ts';
import { floodFill } from './flood-fill.ts';
import { type Gesture, gestureOf, type ToolSettings } from './gesture.ts';
import { ink } from './ink.ts';
import { dragMarker, dragOrRemoveGoal, removeGoal } from './marker-gestures.ts';
import { markerAt, markersOf, START } from './markers.ts';
import { beginSelecting } from './selection.ts';
import { lineSpans, outlineSides } from './shapes.ts';

interface Tool {
  readonly shortcut: string;
  /** Null for a tool that does not touch the map. */
  begin(editor: Editor<unknown>, at: Point, settings: ToolSettings): Gesture | null;
}

type Begin = (edit: Edit, at: Point, settings: ToolSettings) => Gesture;
type Shape = (from: Point, to: Point, settings: ToolSettings, edit: Edit) => Rect[];

/** Walls that meet at corners stop every search but one that squeezes. Ground must join by edges to be walked along. */
const line: Shape = (from, to, { size, value, tile }, { state: { map } }) =>
  lineSpans(from, to, {
    size,
    joinedByEdges: Boolean(tile) || value !== WALL || map.rules.moves === '8-squeeze',
    mapHeight: map.height,
  });

const outline: Shape = (from, to, { size }) => outlineSides(from, to, size);
const solid: Shape = (from, to) => [rectBetween(from, to)];

const brush: Begin = (edit, at, settings) =>
  gestureOf(edit, at, (to, from) => ink(edit, line(from, to, settings, edit), settings));

const eraser: Begin = (edit, at, settings) => brush(edit, at, { ...settings, value: FLOOR, erase: true });

const fill: Begin = (edit, at, settings) => ({
  ...gestureOf(edit, at, () => floodFill(edit, at, settings)),
  move: () => {},
});

/** The preview is the real thing, taken back at each move. */
function dragOut(shape: Shape): Begin {
  return (edit, at, settings) =>
    gestureOf(edit, at, (to) => {
      edit.rewind();
      ink(edit, shape(at, to, settings, edit), settings);
    });
}

const eyedropper: Begin = (edit, at, settings) =>
  gestureOf(edit, at, (to) => {
    const { map } = edit.state;
    const tile = map.tiles?.find((candidate) => samePoint(candidate.at, to));
    if (contains(map, to)) settings.pick(map.cells[cellAt(map, to)], tile ? faceOf(tile) : null);
  });

const placeStart: Begin = (edit, at) => dragMarker(edit, at, Math.max(START, markerAt(edit.state.map, at)));

const placeGoal: Begin = (edit, at) => {
  const { map } = edit.state;
  const pressed = markerAt(map, at);
  if (pressed > START) return dragOrRemoveGoal(edit, at, pressed);
  return dragMarker(edit, at, pressed < 0 ? markersOf(map).length : pressed);
};

/** A tool that lays the chosen value or tile, or floor when erasing. Pressed on a marker, it drags that instead. */
function drawing(shortcut: string, draw: Begin): Tool {
  return {
    shortcut,
    begin(editor, at, settings): Gesture {
      const edit = editor.begin();
      if (settings.erase) return draw(edit, at, { ...settings, value: FLOOR });
      const pressed = markerAt(editor.map, at);
      return pressed < 0 ? draw(edit, at, settings) : dragMarker(edit, at, pressed);
    },
  };
}

/** A tool that points at single cells. Erasing with it removes the goal pressed on, or else erases cells. */
function pointing(shortcut: string, point: Begin): Tool {
  return {
    shortcut,
    begin(editor, at, settings): Gesture {
      const edit = editor.begin();
      if (!settings.erase) return point(edit, at, settings);
      const pressed = markerAt(editor.map, at);
      if (pressed <= START) return eraser(edit, at, { ...settings, size: 1 });
      return { ...gestureOf(edit, at, () => removeGoal(edit, pressed)), move: () => {} };
    },
  };
}

export const TOOLS = {
  brush: drawing('B', brush),
  eraser: drawing('E', eraser),
  line: drawing('L', dragOut(line)),
  rectangle: drawing('R', dragOut(outline)),
  'filled-rectangle': drawing('U', dragOut(solid)),
  fill: drawing('F', fill),
  eyedropper: pointing('I', eyedropper),
  select: pointing('M', beginSelecting),
  start: pointing('S', placeStart),
  goal: pointing('G', placeGoal),
  hand: { shortcut: 'H', begin: () => null } as Tool,
};

export type ToolId = keyof typeof TOOLS;
