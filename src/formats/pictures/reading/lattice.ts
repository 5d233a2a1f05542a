import { MAX_SIDE } from '../../../grid/map.ts';
import { FIRST_MARK, type Lines, type Stencil } from './shades.ts';

/** Along one axis, walls begin at `rise` and end at `fall`, give or take whole pitches. */
export interface Lattice {
  readonly pitch: number;
  readonly rise: number;
  readonly fall: number;
  /** How far, in pixels, nearly all edges lie from their places. */
  readonly slack: number;
}

/** Where walls begin, or where they end: a mean position for each pixel that has any, and how many. */
interface Edges {
  readonly positions: number[];
  readonly weights: number[];
}

const SAMPLED_LINES = 256;
/** Long lines have edges enough in fewer of them. */
const SAMPLED_PIXELS = 2 ** 18;
const LEAST_COHERENCE = 0.7;
const MOST_CANDIDATES = 6;
const TURN = 2 * Math.PI;
const ANGLES = 4096;
const SINES = new Float64Array(ANGLES).map((_, angle) => Math.sin((TURN * angle) / ANGLES));
/** A lattice that repeats this often is no accident. */
const SURE_PERIODS = 16;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function edgesOf({ codes, ink, level, isCrisp }: Stencil, lines: Lines): Edges[] {
  const { count, length, pixelStep } = lines;
  const [weights, moments] = [0, 1].map(() => [0, 1].map(() => new Float64Array(length + 1)));
  const add = (kind: number, position: number, weight: number): void => {
    weights[kind][Math.round(position)] += weight;
    moments[kind][Math.round(position)] += weight * position;
  };
  const step = Math.ceil(count / Math.min(SAMPLED_LINES, SAMPLED_PIXELS / length));
  for (let from = 0, index = 0; from < count; from += step, index++) {
    const line = Math.min(count - 1, from + Math.floor(((index * 0.618) % 1) * step));
    const first = lines.first + line * lines.lineStep;
    // The outer wall is often thicker than the rest, so its far side counts for little.
    if (ink[codes[first]] >= level) add(0, 0, 0.1);
    if (ink[codes[first + (length - 1) * pixelStep]] >= level) add(1, length, 0.1);
    for (let at = 1, pixel = first; at < length; at++, pixel += pixelStep) {
      if (codes[pixel] === codes[pixel + pixelStep]) continue;
      const before = ink[codes[pixel]];
      const after = ink[codes[pixel + pixelStep]];
      if (before >= level === after >= level || Math.max(codes[pixel], codes[pixel + pixelStep]) >= FIRST_MARK)
        continue;
      add(before < level ? 0 : 1, isCrisp ? at : at - 0.5 + (level - before) / (after - before), 1);
    }
  }
  return weights.map((counts, kind) => {
    const bins = [...counts.keys()].filter((bin) => counts[bin] > 0);
    return { positions: bins.map((bin) => moments[kind][bin] / counts[bin]), weights: bins.map((bin) => counts[bin]) };
  });
}

/** The edges as points on a circle one pitch round: the length and the angle of their sum. */
function resultant({ positions, weights }: Edges, frequency: number): [length: number, turns: number] {
  let cosines = 0;
  let sines = 0;
  for (let at = 0; at < positions.length; at++) {
    const angle = (ANGLES * frequency * positions[at] + 0.5) | 0;
    cosines += weights[at] * SINES[(angle + ANGLES / 4) & (ANGLES - 1)];
    sines += weights[at] * SINES[angle & (ANGLES - 1)];
  }
  return [Math.hypot(cosines, sines), Math.atan2(sines, cosines) / TURN];
}

/** Whether edges lie all over, as they do where there is no grid. This spares a long search. */
function isSpreadEvenly({ weights }: Edges, length: number): boolean {
  const heaviest = weights.toSorted((a, b) => b - a).slice(0, Math.ceil(0.6 * length));
  return sum(heaviest) < 0.85 * sum(weights);
}

function latticeAt(edges: Edges[], frequency: number): Lattice {
  const pitch = 1 / frequency;
  const [rise, fall] = edges.map((kind) => resultant(kind, frequency)[1] * pitch);
  const misses = edges.flatMap(({ positions, weights }, kind) =>
    positions.map((position, at) => {
      const offset = position - (kind === 0 ? rise : fall);
      return { miss: Math.abs(offset - Math.round(offset / pitch) * pitch), weight: weights[at] };
    }),
  );
  let rest = 0.15 * sum(misses.map(({ weight }) => weight));
  const typical = misses
    .sort((a, b) => b.miss - a.miss)
    .find(({ weight }) => {
      rest -= weight;
      return rest < 0;
    });
  return { pitch, rise, fall, slack: typical?.miss ?? 0 };
}

/** The lattices that the edges along these lines fit, coarsest first. */
export function findLattices(stencil: Stencil, lines: Lines): Lattice[] {
  const { length } = lines;
  const edges = edgesOf(stencil, lines);
  const total = sum(edges.flatMap(({ weights }) => weights));
  if (total === 0 || isSpreadEvenly(edges[0], length)) return [];
  const coherence = (frequency: number): number => sum(edges.map((kind) => resultant(kind, frequency)[0])) / total;
  const peakNear = (frequency: number, reach: number): number => {
    let [low, high] = [frequency - reach, frequency + reach];
    for (let round = 0; round < 16; round++) {
      const third = (high - low) / 3;
      if (coherence(low + third) < coherence(high - third)) low += third;
      else high -= third;
    }
    return (low + high) / 2;
  };
  const lattices: Lattice[] = [];
  const step = 1 / (4 * length);
  const highest = Math.min(0.5, MAX_SIDE / length);
  let [before, here] = [0, 0];
  for (let frequency = 6 * step; frequency <= highest && lattices.length < MOST_CANDIDATES; frequency += step) {
    const pitch = lattices[0]?.pitch ?? length;
    if (lattices.length > 0 && frequency * pitch > MOST_CANDIDATES) break;
    // After a sure lattice, only its whole divisions can fit.
    const isDivision = Math.abs(frequency - Math.round(frequency * pitch) / pitch) < 4 * step;
    const after = isDivision || length < SURE_PERIODS * pitch ? coherence(frequency + step) : 0;
    if (here >= LEAST_COHERENCE && here >= before && here > after) {
      const lattice = latticeAt(edges, peakNear(frequency, step));
      const isClose = lattice.slack <= Math.min(0.22 * lattice.pitch, Math.max(0.8, 0.06 * lattice.pitch));
      if (isClose) lattices.push(lattice);
    }
    [before, here] = [here, after];
  }
  return lattices;
}
