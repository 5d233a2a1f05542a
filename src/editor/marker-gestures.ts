import { contains, type Point, samePoint } from '../grid/map.ts';
import { isOpen } from '../grid/moves.ts';
import type { Edit } from './edit.ts';
import { type Gesture, gestureOf } from './gesture.ts';
import { clampPoint, markerAt, markersOf } from './markers.ts';

/**
 * Drags a marker, or a new goal if `marker` is one past the last. It waits behind walls and other markers, and slides
 * along the map's edge when the pointer leaves the map.
 */
export function dragMarker(edit: Edit, at: Point, marker: number): Gesture {
  const { map } = edit.state;
  let entered = false;
  return gestureOf(edit, at, (to) => {
    entered ||= contains(map, to);
    const place = clampPoint(map, to);
    if (!entered || !isOpen(map, place) || markerAt(map, place) >= 0) return;
    const markers = [...markersOf(map)];
    markers[marker] = place;
    edit.setMarkers(markers);
  });
}

/** The last goal stays. */
export function removeGoal(edit: Edit, marker: number): void {
  const { map } = edit.state;
  if (map.goals.length > 1) edit.setMarkers(markersOf(map).with(marker, null));
}

/** Drags a goal, or removes it if the pointer never leaves its cell. */
export function dragOrRemoveGoal(edit: Edit, at: Point, marker: number): Gesture {
  const drag = dragMarker(edit, at, marker);
  let moved = false;
  return {
    move(to: Point): void {
      moved ||= !samePoint(to, at);
      drag.move(to);
    },
    end(): void {
      if (!moved) edit.preview(() => removeGoal(edit, marker));
      drag.end();
    },
    cancel: drag.cancel,
  };
}
