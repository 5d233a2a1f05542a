import type { SceneState } from '../../app/state/scene-state.ts';
import type { Task } from '../../base/task.ts';
import { Areas } from '../../formats/pictures/svg-text.ts';
import { WALL } from '../../grid/map.ts';
import { blend } from '../../paint/colour.ts';
import { paletteOf } from '../../paint/palette.ts';
import { paintSpan, plotBlocks } from '../blocks.ts';
import { chipOf, ROUNDING } from '../chips.ts';
import { isCounting } from '../examined-order.ts';
import { Ground } from '../ground.ts';
import { drawOverlay } from '../overlay.ts';
import { type Picture, pictureOf } from '../picture.ts';
import { Projection } from '../projection.ts';
import { type Captions, paperOf } from './captions.ts';
import { chipArt } from './chip-art.ts';
import { SvgSurface } from './svg-surface.ts';

/** Ground and chips, which on the screen the shaders draw. */
function* drawCells(surface: SvgSurface, picture: Picture): Task<void> {
  const { projection: at, ground, colours } = picture;
  const { blocks, stride, left, top, scale } = at;
  const texels = { colours: new Int32Array(blocks.width * blocks.height), width: blocks.width };
  const [areas, lines] = [new Areas(), new Areas()];
  for (let row = 0; row < blocks.height; row++) {
    paintSpan(texels, at.closeUp ? { ...picture, shading: null } : picture, ground.level(stride), row, 0, blocks.width);
    yield 0;
  }
  if (!at.closeUp) plotBlocks(texels, picture);
  for (let row = 0; row < blocks.height; row++) {
    const colourAt = (column: number): number => texels.colours[row * blocks.width + column] & 0xffffff;
    for (let [from, column] = [0, 1]; column <= blocks.width; column++) {
      if (column < blocks.width && colourAt(column) === colourAt(from)) continue;
      areas.add(from, row, column - from, 1, colourAt(from));
      from = column;
    }
    yield row / blocks.height;
  }
  if (at.closeUp) {
    at.forEachCell((cell, column, row) => {
      const value = ground.grid.cells[cell];
      if (value === WALL) return;
      const colour = blend(ground.colourOfValue[value], colours.gridLine, 141);
      lines.add(column * scale, row * scale, scale, 1, colour);
      lines.add(column * scale, row * scale, 1, scale, colour);
    });
  }
  surface.add(
    `<g transform="translate(${left} ${top})"><g transform="scale(${scale * stride})">${areas.paths().join('\n')}</g>${lines.paths().join('\n')}</g>`,
  );
  if (!at.closeUp) return;
  at.forEachCell((cell) => {
    const chip = chipOf(picture, cell);
    if (chip)
      surface.sprite(chipArt(chip, chip >>> 29, ROUNDING.plain), at.centreX(cell) + 0.5, at.centreY(cell) + 0.5, scale);
  });
}

/** The state must be in the Plain look, with a pixel ratio of 1. */
export function* drawSvg(state: SceneState, captions: Captions): Task<string> {
  const surface = new SvgSurface();
  const ground = new Ground(state.ground.grid, paletteOf(state.look, state.dark), Math.max(9, state.heaviest ?? 0));
  const paper = new Areas();
  paper.add(0, 0, captions.size.width, captions.size.height, paperOf(state));
  surface.add(paper.paths()[0]);
  for (const [index, viewport] of state.layout.viewports.entries()) {
    if (viewport.width === 0) continue;
    const projection = new Projection(ground.grid, state.view, viewport, 1);
    const picture = pictureOf(state, state.panes[index], projection, ground);
    while (!ground.prepare(projection.stride) || isCounting(picture)) yield 0;
    yield* drawCells(surface, picture);
    drawOverlay(surface, picture);
  }
  captions.draw(surface, state);
  return surface.finish(captions.size);
}
