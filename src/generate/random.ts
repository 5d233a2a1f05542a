import alea from 'seedrandom/lib/alea.js';

/**
 * The only source of chance in a generator. A seed gives the same map for good, so never change what a generator draws
 * or in which order, and compute with nothing but + − × ÷ and rounding: the rest of `Math` varies by engine.
 */
export class Random {
  /** From 0 up to, but not including, 1. */
  readonly fraction: () => number;
  private spareBits = 0;
  private spareDirections = 0;

  constructor(seed: string) {
    // Text that looks the same is the same seed, however a keyboard composed its accents.
    this.fraction = alea(seed.normalize('NFC'));
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /** A whole number from `lowest` to `highest`, both included. */
  between(lowest: number, highest: number): number {
    return lowest + this.below(highest - lowest + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** 0 to 3. One draw serves fifteen calls, which matters in long random walks. */
  direction(): number {
    if (this.spareDirections === 0) {
      this.spareBits = this.below(1 << 30);
      this.spareDirections = 15;
    }
    this.spareDirections--;
    return (this.spareBits >> (2 * this.spareDirections)) & 3;
  }
}
