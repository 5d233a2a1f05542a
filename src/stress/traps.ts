import type { Random } from '../generate/random.ts';
import { type CellGrid, WALL } from '../grid/map.ts';
import type { Family } from './family.ts';

/** Gives each cell inside the border its value. `x` and `y` count from the first such cell. */
type Ground = (x: number, y: number) => number;

interface Context extends Omit<CellGrid, 'cells'> {
  readonly family: Family;
  readonly random: Random;
}

export interface Trap {
  ground(context: Context): Ground;
  /** Whether it is one cell high or wide. */
  readonly thin?: boolean;
  /** Whether free ends go to opposite corners, so that the ground lies between them. */
  readonly farApart?: boolean;
}

function heaviestOf({ weights }: Family): number {
  return Math.max(weights[0], weights[weights.length - 1]);
}

/** What stands in the way: a wall or, at times and where there are none, the heaviest ground. */
function obstacleOf({ family, random }: Context): number {
  return family.hasWalls && (family.weights.length === 1 || random.chance(0.5)) ? WALL : heaviestOf(family);
}

function scattered({ family, random }: Context, wallShare: number): Ground {
  const { weights, hasWalls } = family;
  const any = (): number => weights[random.below(weights.length)];
  // Few different weights make ties, and the two extremes make detours pay.
  const few = random.chance(0.5) ? [weights[0], heaviestOf(family)] : [any(), any(), any()];
  const pick = random.chance(0.5) ? any : (): number => few[random.below(few.length)];
  return () => (hasWalls && random.chance(wallShare) ? WALL : pick());
}

/** Lays a pattern along the rows or, as often, along the columns. */
function eitherWay(context: Context, pattern: (length: number, breadth: number) => Ground): Ground {
  const { width, height, random } = context;
  if (random.chance(0.5)) return pattern(width, height);
  const ground = pattern(height, width);
  return (x, y) => ground(y, x);
}

const scatter: Trap = { ground: (context) => scattered(context, 0.4 * context.random.fraction()) };
const farScatter: Trap = { ...scatter, farApart: true };
const line: Trap = { thin: true, ground: (context) => scattered(context, 0.1) };

/** Many routes cost nearly the same, so a cell is often reached again for less. */
const rough: Trap = {
  farApart: true,
  ground({ family: { weights, hasWalls }, random }): Ground {
    const light = weights.slice(0, random.between(2, 4));
    return () => (hasWalls && random.chance(0.15) ? WALL : light[random.below(light.length)]);
  },
};

/** Every route of the fewest steps ties. */
const level: Trap = {
  ground({ family: { weights }, random }): Ground {
    const weight = weights[random.below(weights.length)];
    return () => weight;
  },
};

/** The highest total there can be, for a number that stands for infinity and is too small. */
const heavy: Trap = { farApart: true, ground: (context) => () => heaviestOf(context.family) };

/** A barrier from side to side, with or without a way through at one end. */
function barrier(hasGap: boolean): Trap {
  return {
    farApart: !hasGap,
    ground: (context) =>
      eitherWay(context, (length, breadth) => {
        const { family, random } = context;
        const rest = hasGap && random.chance(0.5) ? (): number => family.weights[0] : scattered(context, 0.05);
        const obstacle = !hasGap && family.hasWalls ? WALL : obstacleOf(context);
        const gap = hasGap ? random.below(2) * (breadth - 1) : -1;
        return (x, y) => (x === length >> 1 && y !== gap ? obstacle : rest(x, y));
      }),
  };
}

/** The way doubles back again and again. */
const winding: Trap = {
  farApart: true,
  ground: (context) =>
    eitherWay(context, (_, breadth) => {
      const obstacle = obstacleOf(context);
      return (x, y) => (x % 2 === 1 && y !== (x % 4 === 1 ? breadth - 1 : 0) ? obstacle : context.family.weights[0]);
    }),
};

/** Taken in turn. */
export const TRAPS: readonly Trap[] = [
  scatter,
  farScatter,
  line,
  rough,
  barrier(false),
  scatter,
  level,
  barrier(true),
  farScatter,
  winding,
  rough,
  heavy,
  rough,
];
