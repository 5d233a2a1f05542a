import type { Random } from './random.ts';

const SHORTEST_PERIOD = 2;
const OCTAVES = 3;

function ease(t: number): number {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

/** One layer of gradient noise. It keeps only the two rows of slopes around the row being read. */
class Octave {
  private readonly random: Random;
  private readonly period: number;
  private readonly amplitude: number;
  /** Per cell of a row: the lattice column to its left, how far past that it lies, and that distance eased. */
  private readonly columns: Int32Array;
  private readonly offsets: Float64Array;
  private readonly blends: Float64Array;
  /** Per lattice column: the slope across, then the slope down. */
  private above: Float64Array;
  private below: Float64Array;
  /** Per lattice column, on the row being read: the slope across, then the height. */
  private readonly section: Float64Array;
  private down: number;

  constructor(width: number, period: number, amplitude: number, random: Random) {
    this.random = random;
    this.period = period;
    this.amplitude = amplitude;
    const shift = random.fraction();
    const across = Float64Array.from({ length: width }, (_, x) => shift + x / period);
    this.columns = Int32Array.from(across);
    this.offsets = across.map((position) => position - Math.floor(position));
    this.blends = this.offsets.map(ease);
    this.section = new Float64Array(2 * (this.columns[width - 1] + 2));
    this.above = this.drawSlopes();
    this.below = this.drawSlopes();
    this.down = random.fraction();
  }

  private drawSlopes(): Float64Array {
    const slopes = new Float64Array(this.section.length);
    for (let i = 0; i < slopes.length; i++) slopes[i] = (2 * this.random.fraction() - 1) * this.amplitude;
    return slopes;
  }

  addNextRow(row: Float64Array): void {
    const { above, below, section, columns, offsets, blends, down } = this;
    const blend = ease(down);
    for (let i = 0; i < section.length; i += 2) {
      section[i] = above[i] * (1 - blend) + below[i] * blend;
      section[i + 1] = above[i + 1] * down * (1 - blend) + below[i + 1] * (down - 1) * blend;
    }
    for (let x = 0; x < row.length; x++) {
      const i = 2 * columns[x];
      const left = section[i] * offsets[x] + section[i + 1];
      const right = section[i + 2] * (offsets[x] - 1) + section[i + 3];
      row[x] += left + (right - left) * blends[x];
    }
    this.down += 1 / this.period;
    if (this.down < 1) return;
    this.down -= 1;
    this.above = below;
    this.below = this.drawSlopes();
  }
}

/**
 * Smooth noise with hills about `period` cells apart, mostly between -0.5 and 0.5. Each call of the result gives the
 * next row down, in the same array.
 */
export function noiseRows(width: number, period: number, random: Random): () => Float64Array {
  const octaves: Octave[] = [];
  for (let divisor = 1; octaves.length < OCTAVES && period / divisor >= SHORTEST_PERIOD; divisor *= 2) {
    octaves.push(new Octave(width, period / divisor, 1 / divisor, random));
  }
  const row = new Float64Array(width);
  return () => {
    row.fill(0);
    for (const octave of octaves) octave.addNextRow(row);
    return row;
  };
}
