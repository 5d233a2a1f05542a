import type { Message } from '../../base/message.ts';
import { complete } from '../../base/task.ts';
import { Random } from '../../generate/random.ts';
import { createMap, type GridMap } from '../../grid/map.ts';
import { firstMistakeAmong, type Mistake } from '../../stress/first-mistake.ts';
import { stressMessage } from '../../stress/messages.ts';
import { POLICIES, type Policy } from '../../stress/policies.ts';
import type { Outcome, SearchOutcome } from './sandbox.ts';

/** Longer searches are not compared with the known algorithms unless the user asks. */
const MOST_STATES_COMPARED = 20_000;
const RIGHT: readonly Policy[] = [...POLICIES.dijkstra, ...POLICIES.astar];
const LOOKALIKES = [
  ['keepsFirst', RIGHT.map((policy): Policy => ({ ...policy, onMeeting: 'nothing' }))],
  ['likeBfs', POLICIES.bfs],
  ['likeGreedy', POLICIES.greedy],
  ['likeDfs', POLICIES.dfs],
] as const;

/** On a few cells many algorithms take the same steps. This map tells them apart. */
export function probeMap(): GridMap {
  const random = new Random('probe');
  const map = createMap(12, 12);
  const cells = map.cells.map(() => random.between(1, 9));
  return { ...map, cells, start: [2, 3], goals: [[10, 9]], rules: { moves: '8', countStart: false } };
}

/** The likely cause of a wrong answer, from the order in which the search examines states there and on `probeMap`. */
export async function likelyCause(
  map: GridMap,
  { states, recording }: SearchOutcome,
  runOn: (map: GridMap) => Promise<Outcome | null>,
): Promise<Message[]> {
  if (states.length > MOST_STATES_COMPARED) return [];
  const probe = probeMap();
  const probed = await runOn(probe);
  const mistakeHere = (policies: readonly Policy[]): Mistake | null =>
    complete(firstMistakeAmong(map, states, policies));
  const follows = (policies: readonly Policy[]): boolean =>
    probed?.kind === 'search' && !mistakeHere(policies) && !complete(firstMistakeAmong(probe, probed.states, policies));
  const mistake = mistakeHere(RIGHT);
  const lookalike = !follows(RIGHT) && LOOKALIKES.find(([, policies]) => follows(policies));
  const causes = [...(lookalike ? [stressMessage(lookalike[0])] : []), ...(mistake ? [mistake.message] : [])];
  return causes.length === 0 && recording.path.length > 0 ? [stressMessage('orderIsRight')] : causes;
}
