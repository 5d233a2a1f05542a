/** How an algorithm chooses, leaving open the order of neighbours and of ties. */
export interface Policy {
  /** What makes a waiting state come first. */
  readonly key: 'steps' | 'cost' | 'cost+estimate' | 'estimate' | 'oldest' | 'newest';
  /**
   * What meeting a known state does: nothing; `lower` it if it waits at a higher cost; `renew` it if it waits at all;
   * or, if its cost falls, `requeue` it once more or `requeueOnce` unless it waits already.
   */
  readonly onMeeting: 'nothing' | 'lower' | 'renew' | 'requeue' | 'requeueOnce';
  /** A plain distance to the nearest goal, as people write it, in place of the problem's own estimate. */
  readonly distance?: 'auto' | 'euclidean';
  readonly counts: 'steps' | 'cost';
  /** When it may stop: once a goal is found, once a goal is next, or once nothing waits. */
  readonly stops: 'found' | 'next' | 'empty';
}

function withAnyEstimate(policy: Policy): Policy[] {
  return [policy, { ...policy, distance: 'auto' }, { ...policy, distance: 'euclidean' }];
}

/** Where textbooks differ there are several, and following any one of them is right. */
export const POLICIES = {
  bfs: [{ key: 'steps', onMeeting: 'nothing', counts: 'steps', stops: 'found' }],
  dijkstra: [{ key: 'cost', onMeeting: 'lower', counts: 'cost', stops: 'next' }],
  astar: withAnyEstimate({ key: 'cost+estimate', onMeeting: 'lower', counts: 'cost', stops: 'next' }),
  greedy: withAnyEstimate({ key: 'estimate', onMeeting: 'lower', counts: 'cost', stops: 'found' }),
  dfs: [
    { key: 'newest', onMeeting: 'nothing', counts: 'steps', stops: 'found' },
    { key: 'newest', onMeeting: 'renew', counts: 'steps', stops: 'found' },
  ],
  'queue-relax': [
    { key: 'oldest', onMeeting: 'requeue', counts: 'cost', stops: 'empty' },
    { key: 'oldest', onMeeting: 'requeueOnce', counts: 'cost', stops: 'empty' },
  ],
} as const satisfies Record<string, readonly Policy[]>;

export type JudgedAlgorithm = keyof typeof POLICIES;

export const JUDGED_ALGORITHMS = Object.keys(POLICIES) as readonly JudgedAlgorithm[];
