import { WALL } from '../../src/grid/map.ts';

/** What the frozen samples of version 2 hold. */
export const TILED_SAMPLE = {
  name: 'keep',
  map: {
    width: 5,
    height: 2,
    cells: Uint16Array.of(1, 1, WALL, 12, 1, 1, 0, 1, 1, 1),
    start: [0, 0],
    goals: [
      [4, 1],
      [4, 0],
    ],
    rules: { moves: '4', countStart: false, diagonal: 'same', turnCost: 10, facing: 'U', breaks: 2, visit: 'all' },
    tiles: [
      { at: [1, 0], kind: 'portal', label: '渦' },
      { at: [3, 0], kind: 'portal', label: '渦' },
      { at: [0, 1], kind: 'key', label: 'a' },
      { at: [2, 1], kind: 'door', label: 'a' },
      { at: [3, 1], kind: 'arrow', to: 'R' },
    ],
  },
  recipe: { generator: 'dungeon', seed: 'heron', settings: {} },
  untouched: false,
  panes: [{ algorithm: 'astar' }],
  speed: 40,
  selected: 0,
  position: 0,
};
