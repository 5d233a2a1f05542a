import { MeiroError } from '../../base/error.ts';
import { contains, type Point } from '../../grid/map.ts';
import { isOpen } from '../../grid/moves.ts';
import { searchMessage } from '../../search/messages.ts';
import { appMessage } from '../messages.ts';
import type { EditorState } from './editor-state.ts';

/** Moves the start, or the first goal, to typed coordinates. */
export function placeMarker(editing: EditorState, role: 'start' | 'goal', text: string): void {
  const typed = /^[\s([]*(\d+)[\s,、]+(\d+)[\s)\]]*$/.exec(text.normalize('NFKC'));
  if (!typed) throw new MeiroError(appMessage('badPoint', text));
  const { map } = editing;
  const point: Point = [Number(typed[1]), Number(typed[2])];
  if (!contains(map, point)) throw new MeiroError(searchMessage('outside', role, ...point, map.width, map.height));
  if (!isOpen(map, point)) throw new MeiroError(searchMessage('onWall', role, ...point));
  editing.editor.apply(({ state }) => {
    if (role === 'start') state.map.start = point;
    else state.map.goals = [point, ...map.goals.slice(1)];
  });
  editing.askForMarkers();
}
