/** The outline that every search from one end shares. */
function outline(take: string, each: string, relax: string, stop = '\n  if cell is a goal: stop #stop'): string {
  return `queue the start #start
while the queue is not empty
  cell = ${take} #expand${stop}
  for each ${each}
${relax}
follow parents back to the start #path`;
}

export function stepCode(take: string): string {
  return outline(take, 'neighbour next', '    if next is new: queue it #discover');
}

export function costCode(take: string, each = 'neighbour next', edge = 'step', requeues = false): string {
  const relax = `    c = cost[cell] + ${edge} cost
    if next is new: queue it at c #discover
    ${requeues ? 'if c < cost[next]: requeue at c' : 'if waiting above c: lower it'} #improve`;
  return outline(take, each, relax, requeues ? '' : undefined);
}
