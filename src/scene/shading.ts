import type { Chosen } from '../app/state/preferences.ts';
import { DONE, FOUND, type Mark, type SearchPicture, UNSEEN } from '../grid/marks.ts';
import { blend, type Colour, colourOf, rampOf } from '../paint/colour.ts';
import type { Colours } from '../paint/palette.ts';
import { HEAT_STOPS, VISIT_STOPS } from '../paint/ramps.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import type { SearchState } from '../search/core/operations.ts';
import type { Search } from '../search/core/search.ts';
import { examinedOrderOf } from './examined-order.ts';

const RAMP_LENGTH = 64;
/** In the garden: what tints the goal's side, and what deepens small chips without making them look like water. */
const [GOAL_SIDE, LAVENDER] = [0xf5a8e0, 0x7468f0];
/** A search that takes the oldest or newest cell has no key, so its cells show what it counts. */
const CHOSEN_BY = {
  oldest: 'cost',
  newest: 'cost',
  cost: 'cost',
  estimate: 'estimate',
  'cost+estimate': 'sum',
} as const;

interface ShadingOptions {
  readonly display: Chosen;
  readonly garden: boolean;
  readonly reachable: SearchPicture | null;
  readonly distant: boolean;
  /** Whether the ground has heavy weights, which must show through the search. */
  readonly weighted: boolean;
  readonly numbered: boolean;
  readonly onlyState?: SearchState | null;
}

/** The colour of what a search from the goal has done. */
export function goalSideOf(colours: Colours, garden: boolean): Colour {
  return garden ? blend(colours.done, GOAL_SIDE, 170) : blend(colours.floor, colours.goal, 104);
}

/** Gives each cell of one search its colour. */
export class Shading {
  readonly search: Search;
  /** The marks and costs on show: the search's own, or those of one state. */
  readonly marks: SearchPicture;
  readonly visits: Uint16Array | null;
  /** Where there is no path: the cells that can be reached, whether or not this search went there. */
  readonly reachable: SearchPicture | null;
  /** How far, of 256, a done cell's colour covers the ground. */
  readonly cover: number;
  private readonly player: SearchPlayer;
  private readonly shown: Exclude<Chosen['cellNumber'], 'choice'>;
  private readonly colours: Colours;
  private readonly ramp: Int32Array;
  private readonly goalSideRamp: Int32Array;
  private readonly rampPerCost: number;

  constructor(
    player: SearchPlayer,
    colours: Colours,
    { display, garden, reachable, distant, weighted, numbered, onlyState }: ShadingOptions,
  ) {
    const { shading: mode, cellNumber } = display;
    // Small cells carry no numbers and are mixed with walls, so they can take, and need, a stronger tint.
    const shades = (full: Colour): Colour[] => {
      if (garden) return numbered ? [full, full] : [blend(full, LAVENDER, 30), blend(full, LAVENDER, 85)];
      return distant ? [full, blend(full, colours.start, 80)] : [blend(colours.floor, full, 128), full];
    };
    const stops = { plain: null, heat: HEAT_STOPS, visits: VISIT_STOPS }[mode]?.map(colourOf);
    this.search = player.search;
    this.marks = (onlyState && player.search.states?.only(onlyState)) || player.search;
    this.visits = mode === 'visits' ? player.listener.visits : null;
    this.reachable = reachable;
    this.colours = colours;
    this.cover = stops || (garden && !distant) ? 256 : garden && weighted ? 120 : 166;
    this.player = player;
    this.shown = cellNumber === 'choice' ? CHOSEN_BY[player.prepared.algorithm.choosesBy] : cellNumber;
    this.ramp = rampOf(stops ?? shades(colours.done), RAMP_LENGTH);
    this.goalSideRamp = stops ? this.ramp : rampOf(shades(goalSideOf(colours, garden)), RAMP_LENGTH);
    this.rampPerCost = (RAMP_LENGTH - 1) / (player.summary?.highestCost ?? Infinity);
  }

  /** Like the search's own mark, but a reachable cell counts as done. */
  markOf(cell: number): Mark {
    const mark = this.marks.markOf(cell);
    return mark === UNSEEN && this.reachable !== null && this.reachable.markOf(cell) !== UNSEEN ? DONE : mark;
  }

  /** The number that a seen cell shows, or NaN if it has none yet. */
  numberOf(cell: number): number {
    const { search, shown, visits } = this;
    if (visits) return visits[cell];
    if (shown === 'order') return examinedOrderOf(this.player).of(cell);
    const estimate = shown === 'cost' ? 0 : search.estimateOf(cell) || 0;
    return shown === 'estimate' ? estimate : this.marks.costOf(cell) + estimate;
  }

  colourOf(cell: number, mark: Mark): Colour {
    if (mark !== DONE) return mark === FOUND ? this.colours.found : this.colours.improved;
    const { search, marks, visits } = this;
    if (this.reachable !== null && marks.markOf(cell) === UNSEEN) return this.ramp[0];
    if (this.rampPerCost === 0 && !visits) return this.ramp[RAMP_LENGTH / 2];
    // Each doubling of visits moves a quarter of the way along.
    const along = visits ? (Math.log2(visits[cell] || 1) * RAMP_LENGTH) / 4 : marks.costOf(cell) * this.rampPerCost;
    return (search.isFromGoal(cell) ? this.goalSideRamp : this.ramp)[Math.min(RAMP_LENGTH - 1, along) | 0];
  }
}
