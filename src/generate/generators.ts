import { FLOOR, type GridMap, WALL } from '../grid/map.ts';
import { caves } from './caves.ts';
import { dungeon } from './dungeon/dungeon.ts';
import type { Generated, GeneratorInput } from './input.ts';
import { marsh } from './marsh.ts';
import { backtracker } from './mazes/backtracker.ts';
import { buildMaze, type MazeAlgorithm } from './mazes/build.ts';
import { division } from './mazes/division.ts';
import { eller } from './mazes/eller.ts';
import { growingTree } from './mazes/growing-tree.ts';
import { huntAndKill } from './mazes/hunt-and-kill.ts';
import { kruskal } from './mazes/kruskal.ts';
import { prim } from './mazes/prim.ts';
import { sidewinder } from './mazes/sidewinder.ts';
import { wilson } from './mazes/wilson.ts';
import { rooms } from './rooms.ts';
import { scatter } from './scatter.ts';
import { shuffle, terrain } from './weights.ts';

export type SettingName = 'min' | 'max' | 'scale' | 'density' | 'braid' | 'branching';

interface Setting {
  readonly min: number;
  readonly max: number;
  /** 1 for a setting that must be whole. Any other step is only a slider's. */
  readonly step: number;
  /** Links leave defaults out, so a released one never changes. */
  readonly default: number;
}

interface GeneratorRow {
  readonly kind: 'weights' | 'obstacles' | 'maze';
  readonly settings: Readonly<Record<string, Setting>>;
  build(input: GeneratorInput, settings: Record<SettingName, number>): Generated;
}

/** The row of a generator that has no carving to watch. */
function withoutCarving<Name extends SettingName = never>(
  kind: GeneratorRow['kind'],
  make: (input: GeneratorInput, settings: Record<NoInfer<Name>, number>) => GridMap,
  settings: Record<Name, Setting>,
): GeneratorRow {
  return { kind, settings, build: (input, values) => ({ map: make(input, values), carving: null }) };
}

function maze(carve: MazeAlgorithm, from: number, own: GeneratorRow['settings'] = {}): GeneratorRow {
  return {
    kind: 'maze',
    settings: { ...own, braid: share(0, 1, 0) },
    build: (input, settings) => buildMaze(input, carve, from, settings),
  };
}

function whole(min: number, max: number, initial: number): Setting {
  return { min, max, step: 1, default: initial };
}

function share(min: number, max: number, initial: number): Setting {
  return { min, max, step: 0.01, default: initial };
}

export const GENERATORS = {
  marsh: withoutCarving('weights', marsh, {}),
  shuffle: withoutCarving('weights', shuffle, { min: whole(0, 99, 0), max: whole(0, 99, 9) }),
  terrain: withoutCarving('weights', terrain, { min: whole(0, 99, 1), max: whole(0, 99, 9), scale: whole(2, 256, 12) }),
  scatter: withoutCarving('obstacles', scatter, { density: share(0, 0.9, 0.28) }),
  caves: withoutCarving('obstacles', caves, { density: share(0.3, 0.65, 0.48) }),
  rooms: withoutCarving('obstacles', rooms, { scale: whole(6, 128, 9) }),
  dungeon: withoutCarving('obstacles', dungeon, { scale: whole(4, 128, 5) }),
  backtracker: maze(backtracker, WALL),
  prim: maze(prim, WALL),
  kruskal: maze(kruskal, WALL),
  wilson: maze(wilson, WALL),
  eller: maze(eller, WALL),
  division: maze(division, FLOOR),
  'growing-tree': maze(growingTree, WALL, { branching: share(0, 1, 0.25) }),
  'hunt-and-kill': maze(huntAndKill, WALL),
  sidewinder: maze(sidewinder, WALL),
};

export type GeneratorId = keyof typeof GENERATORS;

export const GENERATOR_IDS = Object.keys(GENERATORS) as GeneratorId[];
