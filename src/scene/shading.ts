import type { Chosen } from '../app/state/preferences.ts';
import { DONE, FOUND, type Mark, type SearchPicture, UNSEEN } from '../grid/marks.ts';
import { blend, type Colour, colourOf, rampOf } from '../paint/colour.ts';
import type { Colours } from '../paint/palette.ts';
import { HEAT_STOPS, VISIT_STOPS } from '../paint/ramps.ts';
import type { SearchPlayer } from '../playback/search-player.ts';
import type { Search } from '../search/core/search.ts';

const RAMP_LENGTH = 64;

interface ShadingOptions {
  readonly mode: Chosen['shading'];
  readonly reachable: SearchPicture | null;
  readonly distant: boolean;
}

/** Gives each cell of one search its colour. */
export class Shading {
  readonly search: Search;
  readonly visits: Uint16Array | null;
  /** Where there is no path: the cells that can be reached, whether or not this search went there. */
  readonly reachable: SearchPicture | null;
  /** How far, of 256, a done cell's colour covers the ground. */
  readonly cover: number;
  private readonly colours: Colours;
  private readonly ramp: Int32Array;
  private readonly goalSideRamp: Int32Array;
  private readonly rampPerCost: number;

  constructor(player: SearchPlayer, colours: Colours, { mode, reachable, distant }: ShadingOptions) {
    // Small cells carry no numbers and are mixed with walls, so they can take, and need, a stronger tint.
    const shades = (full: Colour): Colour[] =>
      distant ? [full, blend(full, colours.start, 80)] : [blend(colours.floor, full, 128), full];
    const stops = { plain: null, heat: HEAT_STOPS, visits: VISIT_STOPS }[mode]?.map(colourOf);
    this.search = player.search;
    this.visits = mode === 'visits' ? player.listener.visits : null;
    this.reachable = reachable;
    this.colours = colours;
    this.cover = stops ? 256 : 166;
    this.ramp = rampOf(stops ?? shades(colours.done), RAMP_LENGTH);
    this.goalSideRamp = stops ? this.ramp : rampOf(shades(blend(colours.floor, colours.goal, 104)), RAMP_LENGTH);
    this.rampPerCost = (RAMP_LENGTH - 1) / (player.summary?.highestCost ?? Infinity);
  }

  /** Like the search's own mark, but a reachable cell counts as done. */
  markOf(cell: number): Mark {
    const mark = this.search.markOf(cell);
    return mark === UNSEEN && this.reachable !== null && this.reachable.markOf(cell) !== UNSEEN ? DONE : mark;
  }

  /** The number that a seen cell shows. */
  numberOf(cell: number): number {
    return this.visits?.[cell] ?? this.search.costOf(cell);
  }

  colourOf(cell: number, mark: Mark): Colour {
    if (mark !== DONE) return mark === FOUND ? this.colours.found : this.colours.improved;
    const { search, visits } = this;
    if (this.reachable !== null && search.markOf(cell) === UNSEEN) return this.ramp[0];
    if (this.rampPerCost === 0 && !visits) return this.ramp[RAMP_LENGTH / 2];
    // Each doubling of visits moves a quarter of the way along.
    const along = visits ? (Math.log2(visits[cell] || 1) * RAMP_LENGTH) / 4 : search.costOf(cell) * this.rampPerCost;
    return (search.isFromGoal(cell) ? this.goalSideRamp : this.ramp)[Math.min(RAMP_LENGTH - 1, along) | 0];
  }
}
