declare module 'gifenc/dist/gifenc.esm.js' {
  interface FrameOptions {
    palette?: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function quantize(rgba: Uint8Array, colours: number, options: { format: 'rgb444' }): number[][];
  export function nearestColorIndex(palette: number[][], colour: number[]): number;

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
