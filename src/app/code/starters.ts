const PATH_TO = `
function pathTo(state, parent) {
  const path = [];
  while (state !== null) {
    path.push(state);
    state = parent.get(state);
  }
  return path.reverse();
}
`;

/** Each takes the comments that it shows, in the page's language. */
export const STARTERS = {
  bfs: ([intro, hint]: readonly string[]): string => `// ${intro}
// ${hint}
function search(problem) {
  const parent = new Map([[problem.start, null]]);
  const queue = [problem.start];
  while (queue.length > 0) {
    const current = queue.shift();
    if (problem.isGoal(current)) {
      return pathTo(current, parent);
    }
    for (const step of problem.next(current)) {
      if (parent.has(step.state)) continue;
      parent.set(step.state, current);
      queue.push(step.state);
    }
  }
  return null;
}
${PATH_TO}`,

  skeleton: ([
    start,
    isGoal,
    next,
    estimate,
    point,
    queue,
    result,
  ]: readonly string[]): string => `function search(problem) {
  // problem.start            ${start}
  // problem.isGoal(state)    ${isGoal}
  // problem.next(state)      ${next}
  // problem.estimate(state)  ${estimate}
  // problem.point(state)     ${point}
  // new PriorityQueue()      ${queue}
  console.log(problem.next(problem.start));

  // ${result}
  return null;
}
`,

  astar: ([intro]: readonly string[]): string => `// ${intro}
function search(problem) {
  const parent = new Map([[problem.start, null]]);
  const best = new Map([[problem.start, 0]]);
  const done = new Set();
  const queue = new PriorityQueue();
  queue.push(problem.start, 0);
  while (queue.size > 0) {
    const current = queue.pop();
    if (problem.isGoal(current)) {
      return pathTo(current, parent);
    }
    if (done.has(current)) continue;
    done.add(current);
    for (const { state, cost } of problem.next(current)) {
      const total = best.get(current) + cost;
      if (best.get(state) <= total) continue;
      best.set(state, total);
      parent.set(state, current);
      queue.push(state, total + problem.estimate(state));
    }
  }
  return null;
}
${PATH_TO}`,

  bug: ([intro, hint]: readonly string[]): string => `// ${intro}
// ${hint}
function search(problem) {
  const parent = new Map([[problem.start, null]]);
  const best = new Map([[problem.start, 0]]);
  const queue = new PriorityQueue();
  queue.push(problem.start, 0);
  while (queue.size > 0) {
    const current = queue.pop();
    if (problem.isGoal(current)) {
      return pathTo(current, parent);
    }
    for (const { state, cost } of problem.next(current)) {
      if (best.has(state)) continue;
      const total = best.get(current) + cost;
      best.set(state, total);
      parent.set(state, current);
      queue.push(state, total + problem.estimate(state));
    }
  }
  return null;
}
${PATH_TO}`,

  heuristic: ([intro, hint]: readonly string[]): string => `// ${intro}
// ${hint}
function heuristic([x, y], [goalX, goalY]) {
  return 2 * (Math.abs(x - goalX) + Math.abs(y - goalY));
}
`,
};

export type StarterId = keyof typeof STARTERS;
