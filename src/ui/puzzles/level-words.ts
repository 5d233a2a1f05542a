import type { LevelId } from '../../puzzles/course/levels.ts';

/** `text` is read before playing, so it never gives the answer. `moral` follows three stars. */
export type LevelWords = Record<LevelId, { readonly title: string; readonly text: string; readonly moral: string }>;

export const LEVELS_EN: LevelWords = {
  firstSteps: {
    title: 'First steps',
    text: 'Each step costs 1. A way that points at the flag is not always a short one, so count before you go.',
    moral: 'The short way began by walking away. That is why a search looks in every direction.',
  },
  ripples: {
    title: 'Ripples',
    text: 'Breadth-first search spreads like a ripple: every cell 1 step from the start, then every cell 2 steps away. It never looks at the flag.',
    moral: 'No cell is examined before a nearer one, so the first way to reach the flag has the fewest steps.',
  },
  threeFlags: {
    title: 'Three flags',
    text: 'Any flag will do. Send a ripple out in your head: which one does it touch first?',
    moral: 'The flag that looked furthest was nearest. One ripple finds it, however many flags there are.',
  },
  takingTurns: {
    title: 'Taking turns',
    text: 'The ripple follows the paths, and gives each one a step in turn. Even a path that leads nowhere gets its share.',
    moral: 'A queue does the turn-taking: new cells join at the back, and the oldest goes next.',
  },
  longWayRound: {
    title: 'The long way round',
    text: 'Block one way, and the search just takes the next best. Plant your hedges where all the short ways must pass.',
    moral: 'Two hedges made the walk 16 steps longer, because each closed many routes at once.',
  },
  wetFeet: {
    title: 'Wet feet',
    text: 'Now a step costs the number on the cell you enter. Plain gravel is 1.',
    moral: 'Twice the steps, for far less. Fewest steps and cheapest are different questions.',
  },
  cheapestFirst: {
    title: 'Cheapest first',
    text: 'Dijkstra examines the cell that is cheapest to reach from the start. That is its own weight plus the blue number next to it.',
    moral: 'It is the total that counts, not the last step. A heavy cell nearby can come before a light one far off.',
  },
  theFord: {
    title: 'The ford',
    text: 'There is no dry way across. A few deep steps, or many damp ones? Only adding up will tell.',
    moral: 'One 5 beat a row of 2s. Avoiding the heaviest cell is not the same as paying least.',
  },
  pavedRoad: {
    title: 'The paved road',
    text: 'Paving costs 0. To Dijkstra, distance means nothing at all: only cost does.',
    moral: '22 steps, for 4. Breadth-first would have gone straight and paid double.',
  },
  payDouble: {
    title: 'Pay double',
    text: 'Breadth-first cannot see weights, so it wades through anything. Put water where it will wade and others can cheaply step round.',
    moral: 'One small detour avoids all three pools. Spread out, each would need its own.',
  },
  onlyTheGuess: {
    title: 'Only the guess',
    text: 'Greedy search guesses what is left by counting steps to the flag, straight through hedges. It examines the lowest guess, whatever it cost to get there.',
    moral: 'Greedy fills the whole trap before it backs out. The guess cannot see hedges.',
  },
  foolGreedy: {
    title: 'Fool greedy search',
    text: 'Greedy takes whichever cell looks nearest the flag. Give it a choice, and make the way that looks better turn out longer.',
    moral: 'Greedy forgets what it has spent, so it keeps a route that it should have dropped.',
  },
  costPlusGuess: {
    title: 'Cost plus guess',
    text: 'A* adds the two: the cost so far, which each waiting cell shows, and the steps to the flag as if nothing were in the way. The lowest sum goes next.',
    moral: 'The guess pulls A* towards the flag, and the cost keeps it honest. It still finds the cheapest way.',
  },
  intoTheFog: {
    title: 'Into the fog',
    text: 'This is all a search knows: what it has seen, and where the flag is. Explore, and take steps back for free, as A* does.',
    moral: 'A guess says where to look first, not where to go. The best route is sure only once the others look worse.',
  },
  noShortCut: {
    title: 'A useless guess',
    text: 'A* skips a cell when its cost plus guess is more than the real route costs. So make the real route cost much more than it looks.',
    moral: 'A surprise just before the flag makes every guess too low, and A* works as hard as Dijkstra.',
  },
  throughThePortal: {
    title: 'Through the portal',
    text: 'From a portal, one step leads to its twin. Cells that are far apart on the map can be neighbours.',
    moral: 'The best way led straight away from the flag. With portals, distance on the map is no safe guess.',
  },
  fetchTheKey: {
    title: 'The long way to the key',
    text: 'Either key opens the door. You may have to cross a cell twice: once without the key and once with it.',
    moral: 'The key by the door was the dear one. What counts is the way to the key plus the way on from it.',
  },
  twiceOver: {
    title: 'Twice over',
    text: 'To a search, a cell without the key and the same cell with it are two different places. So a cell can wait, and be examined, a second time.',
    moral: 'A search explores states, not cells. Each key can double their number.',
  },
  worthTheJump: {
    title: 'Worth the jump',
    text: 'The way through this portal costs 17, so nobody takes it. Make plain walking dearer than that, and keep the portal’s way open.',
    moral: 'A portal is one more step like any other: a search takes it exactly when it pays.',
  },
  wholeGarden: {
    title: 'The whole garden',
    text: 'Arrows let you out only their own way. Not every key is worth fetching: work back from the flag, and ask what you need.',
    moral:
      'Weights, keys, portals and arrows are all just steps with costs. One search handles them all, and now so do you.',
  },
};
