import type { PictureWords } from '../../app/jobs/save-picture.ts';
import type { SceneState } from '../../app/state/scene-state.ts';
import type { Size } from '../../grid/map.ts';
import { type Art, TYPEFACE } from '../../paint/art.ts';
import { characterArt } from '../../paint/characters.ts';
import { blend, type Colour, colourOf, WHITE } from '../../paint/colour.ts';
import { coloursOf, DARK_PALETTE, paletteOf } from '../../paint/palette.ts';
import { HEAT_STOPS, VISIT_STOPS } from '../../paint/ramps.ts';
import { CHIP, ROUNDING } from '../chips.ts';
import { goalSideOf } from '../shading.ts';
import type { Surface } from '../surface.ts';
import { colourOfCharacter } from '../walkers.ts';
import { chipArt } from './chip-art.ts';
import { HEADING, LEGEND_ROW, MARGIN, SPILL } from './layout.ts';

/** In CSS pixels. */
const [TITLE_SIZE, TEXT_SIZE, KEY_SIZE, FACE_SIZE, GAP] = [16, 13, 17, 22, 18];

export function paperOf({ dark }: SceneState): Colour {
  return dark ? colourOf(DARK_PALETTE.floor) : WHITE;
}

/** The heading of each pane, and the legend below them all. */
export class Captions {
  /** Of the whole picture, in CSS pixels. */
  readonly size: Size;
  private readonly words: PictureWords;
  private readonly ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  private readonly legend: { keys: Art[]; text: string; x: number; y: number }[] = [];

  private readonly slack: number;

  /** `slack` widens all text, for a picture that may be shown in another typeface. */
  constructor(state: SceneState, words: PictureWords, slack = 1) {
    this.slack = slack;
    const { stage } = state.layout;
    let [x, y] = [MARGIN + SPILL, stage.height + LEGEND_ROW / 2];
    this.words = words;
    for (const [keys, text] of this.entriesOf(state)) {
      const width = keys.length * KEY_SIZE + 6 + this.widthOf(text, TEXT_SIZE);
      if (x + width > stage.width - MARGIN) [x, y] = [MARGIN + SPILL, y + LEGEND_ROW];
      this.legend.push({ keys, text, x, y });
      x += width + GAP;
    }
    this.size = { width: stage.width, height: MARGIN + (this.legend.length > 0 ? y + LEGEND_ROW / 2 : stage.height) };
  }

  /** In CSS pixels. */
  draw(surface: Surface, state: SceneState): void {
    const ink = colourOf(paletteOf(state.look, state.dark).ink);
    const softInk = blend(ink, paperOf(state), 70);
    for (const [index, { x, y, width }] of state.layout.viewports.entries()) {
      if (width === 0) continue;
      const [{ title, character }, pane] = [this.words.panes[index], state.panes[index]];
      const status = this.words.status(
        pane.player,
        pane.walkers.find((walker) => pane.player && walker.character === character),
      );
      const [middle, right, length] = [y - HEADING / 2 + 4, x + width - SPILL - 10, this.widthOf(status, TEXT_SIZE)];
      const left = x + SPILL + (pane.player ? FACE_SIZE + 8 : 0);
      const room = (right - left - (status ? length + GAP : 0)) / this.widthOf(title, TITLE_SIZE);
      if (pane.player)
        surface.sprite(characterArt(character, 'face'), x + SPILL + FACE_SIZE / 2, middle + 1, FACE_SIZE);
      surface.text(title, left, middle, TITLE_SIZE * Math.max(0.4, Math.min(1, room)), ink, 'start');
      if (!status) continue;
      surface.line(right - length + 2, middle, right - 2, middle, 24, colourOfCharacter(character));
      surface.text(status, right - length / 2, middle, TEXT_SIZE, WHITE);
    }
    for (const { keys, text, x, y } of this.legend) {
      for (const [index, key] of keys.entries()) surface.sprite(key, x + (index + 0.5) * KEY_SIZE, y, KEY_SIZE);
      surface.text(text, x + keys.length * KEY_SIZE + 6, y, TEXT_SIZE, softInk, 'start');
    }
  }

  private entriesOf({ look, dark, display: { shading }, panes, layout }: SceneState): [Art[], string][] {
    const players = panes.flatMap(({ player }, index) => (player && layout.viewports[index].width > 0 ? player : []));
    if (players.length === 0) return [];
    const [palette, { legend }] = [paletteOf(look, dark), this.words];
    const colours = coloursOf(palette);
    const chip = (colour: Colour, shape: number = CHIP.plain): Art => chipArt(colour, shape, ROUNDING[look]);
    const stops = { plain: [palette.done], heat: HEAT_STOPS, visits: VISIT_STOPS }[shading];
    const twoWay =
      shading === 'plain' && players.some(({ prepared }) => prepared.algorithm.id.startsWith('bidirectional'));
    return [
      [[chip(colours.examining, CHIP.ringed)], legend.examining],
      [[chip(colours.found, CHIP.outlined)], legend.found],
      [[chip(colours.improved, CHIP.chamfered)], legend.improved],
      [stops.map((stop) => chip(colourOf(stop))), legend.done[shading]],
      ...(twoWay ? [[[chip(goalSideOf(colours, look === 'garden'))], legend.goalSide] as [Art[], string]] : []),
      [[{ key: 'path', parts: [['M12 50h76', palette.path, 24]] }], legend.path],
    ];
  }

  private widthOf(text: string, size: number): number {
    this.ruler.font = `600 ${size}px ${TYPEFACE}`;
    return this.ruler.measureText(text).width * this.slack;
  }
}
