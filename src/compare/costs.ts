/** How much dearer one cost is than another, or 0 if only the order of adding up diagonals tells them apart. */
export function excess(cost: number, lowest: number): number {
  return cost - lowest > lowest * 1e-12 + 1e-9 ? cost - lowest : 0;
}
