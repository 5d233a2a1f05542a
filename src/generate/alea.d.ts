// The package's types cover only its main file, which would bring all its other generators into the page.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
