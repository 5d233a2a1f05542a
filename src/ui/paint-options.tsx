import type { VNode } from 'preact';
import { LARGEST_BRUSH } from '../app/state/editor-state.ts';
import { DIRECTIONS, type Direction, MAX_WEIGHT, type TileFace, WALL } from '../grid/map.ts';
import { useUi } from './context.ts';
import { Button, Select } from './controls.tsx';
import { tileName } from './describe-state.ts';
import { NumberField } from './fields.tsx';
import { groundStyle, SwatchPicture } from './swatch.tsx';

const VALUES = [WALL, 0, 1, 2, 3, 5, 9];
const FIRST_TILES: readonly TileFace[] = [
  { kind: 'arrow', to: 'R' },
  { kind: 'portal', label: 'p' },
  { kind: 'key', label: 'a' },
  { kind: 'door', label: 'a' },
];
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** The direction of the arrow in hand, or the label of any other tile. */
function TileMenu({ tile }: { tile: TileFace }): VNode {
  const { editing, t } = useUi();
  const isArrow = tile.kind === 'arrow';
  const value = isArrow ? tile.to : tile.label;
  const values = [...new Set(isArrow ? DIRECTIONS : [...LETTERS, value])];
  const choose = (each: string): void =>
    editing.chooseTile(isArrow ? { ...tile, to: each as Direction } : { ...tile, label: each });
  const name = (each: string): string => (isArrow ? t.directions[each as Direction] : each);
  return (
    <label class="field">
      {isArrow ? t.tiles.direction : t.tiles.label}
      <Select value={value} values={values} nameOf={name} onChoose={choose} />
    </label>
  );
}

/** What the painting tools lay down: a wall, a weight or a tile. */
export function PaintOptions(): VNode {
  const { editing, look, t } = useUi();
  const inHand = editing.tile.value;
  const valueSwatch = (value: number): VNode => {
    const label = value === WALL ? t.commands.wall : t.weightOf(value);
    const isChosen = !inHand && editing.value.value === value;
    const chosen = { 'aria-pressed': isChosen, onClick: () => editing.chooseValue(value) };
    return (
      <Button class="swatch" aria-label={label} title={label} {...chosen}>
        <SwatchPicture swatch={value} />
        {value !== WALL && <b style={{ color: groundStyle(value, look.palette.value).color }}>{value}</b>}
      </Button>
    );
  };
  // A key and its door share a label, so one hands its own on to the other.
  const isLock = ({ kind }: TileFace): boolean => kind === 'key' || kind === 'door';
  const tileSwatch = (first: TileFace): VNode => {
    const shares = inHand && (inHand.kind === first.kind || (isLock(inHand) && isLock(first)));
    const tile = shares ? ({ ...inHand, kind: first.kind } as TileFace) : first;
    const chosen = { 'aria-pressed': inHand?.kind === first.kind, onClick: () => editing.chooseTile(tile) };
    return (
      <Button class="swatch" aria-label={t.tiles[tile.kind]} title={tileName(tile, t)} {...chosen}>
        <SwatchPicture swatch={tile} />
      </Button>
    );
  };
  const weight = {
    get: () => (editing.value.value === WALL ? null : editing.value.value),
    set: (value: number) => editing.chooseValue(value),
  };
  const size = { get: () => editing.brushSize.value, set: (value: number) => editing.setBrushSize(value) };
  return (
    <div class="group" role="group" aria-label={t.palette}>
      {VALUES.map(valueSwatch)}
      <span class="gap" />
      {FIRST_TILES.map(tileSwatch)}
      {inHand ? (
        <TileMenu tile={inHand} />
      ) : (
        <label class="field">
          {t.weight}
          <NumberField {...weight} range={{ min: 0, max: MAX_WEIGHT, step: 1 }} placeholder="–" />
        </label>
      )}
      <label class="field">
        {t.brushSize}
        <NumberField {...size} range={{ min: 1, max: LARGEST_BRUSH, step: 1 }} />
      </label>
    </div>
  );
}
