import type { AlgorithmId } from '../../../search/registry.ts';
import { type AlgorithmWords, pseudocode, type StepFacts } from '../algorithm-words.ts';

const QUEUE = 'キュー（取り出す順）';
const STOP = 'ゴールなら終了 #stop';

const MARK = `隣のマスそれぞれについて
    未発見ならキューに入れる #discover`;
const RELAX = `隣のマスそれぞれについて
    c = 今のコスト + 移動のコスト
    未発見なら c でキューに入れる #discover
    待機中で c より高ければ更新する #improve`;

function loop(take: string, visit: string, stop: string | null = STOP): AlgorithmWords['code'] {
  return pseudocode(`スタートをキューに入れる #start
キューが空になるまで
  ${take}を取り出す #expand
  ${stop ? `${stop}\n  ` : ''}${visit}
親をたどってスタートへ戻る #path`);
}

function twoWayLoop(stop: string, take: string, visit: string): AlgorithmWords['code'] {
  return pseudocode(`スタートとゴールをキューに入れる #start
どちらかのキューが空になるまで
  ${stop}
  ${take}を取り出す #expand
  ${visit}
両側の経路をつなぐ #path`);
}

const side = ({ fromGoal }: StepFacts): string => (fromGoal ? 'ゴール側' : 'スタート側');
const lowestTotal = ({ name, cell, cost, estimate, total }: StepFacts): string =>
  `${name}は ${cell} を取り出します。コスト ${cost} + 推定値 ${estimate} = ${total} で、これより小さいマスは待っていません。`;

export const ALGORITHMS_JA: Record<AlgorithmId | 'own', AlgorithmWords> = {
  bfs: {
    name: '幅優先探索',
    queue: QUEUE,
    code: loop('いちばん古いマス', MARK),
    takes: ({ name, cell, cost }) =>
      `${name}は、いちばん長く待っていた ${cell}（${cost} 歩目）を取り出します。重みは見ません。`,
  },
  'queue-relax': {
    name: 'キュー緩和法',
    queue: QUEUE,
    code: loop('いちばん古いマス', RELAX.replace('待機中で c より高ければ更新する', 'c の方が安ければ入れ直す'), null),
    takes: ({ name, cell, cost }) =>
      `${name}は、いちばん長く待っていた ${cell} を取り出します。コスト ${cost} は、あとで下がるかもしれません。`,
  },
  dijkstra: {
    name: 'ダイクストラ法',
    queue: QUEUE,
    code: loop('いちばん安いマス', RELAX),
    takes: ({ name, cell, cost }) =>
      `${name}は ${cell} を取り出します。コスト ${cost} より安いマスは待っていないので、このコストで確定です。`,
  },
  astar: { name: 'A*', queue: QUEUE, code: loop('コスト+推定値が最小のマス', RELAX), takes: lowestTotal },
  greedy: {
    name: '貪欲法',
    queue: QUEUE,
    code: loop('推定値が最小のマス', RELAX),
    takes: ({ name, cell, cost, estimate }) =>
      `${name}は、ゴールにいちばん近く見える ${cell}（推定値 ${estimate}）を取り出します。ここまでのコスト ${cost} は見ません。`,
  },
  dfs: {
    name: '深さ優先探索',
    queue: 'スタック（上から順）',
    code: loop('いちばん新しいマス', MARK),
    takes: ({ name, cell }) => `${name}は、ゴールまでの距離にかかわらず、最後に見つけた ${cell} を取り出します。`,
  },
  'bidirectional-bfs': {
    name: '双方向幅優先探索',
    queue: QUEUE,
    code: twoWayLoop('より短い合流がなければ終了', '片側のいちばん古いマス', MARK),
    takes: (facts) =>
      `${facts.name}は、${side(facts)}でいちばん長く待っていた ${facts.cell}（${facts.cost} 歩目）を取り出します。`,
  },
  'bidirectional-astar': {
    name: '双方向 A*',
    queue: QUEUE,
    code: twoWayLoop('より安い合流がなければ終了', '片側のキーが最小のマス', RELAX),
    takes: (facts) =>
      `${facts.name}は、${side(facts)}でいちばん有望な ${facts.cell}（コスト ${facts.cost}）を取り出します。`,
  },
  jps: {
    name: 'ジャンプポイント探索',
    queue: QUEUE,
    code: loop('コスト+推定値が最小のマス', RELAX.replace('隣のマス', '次の曲がり角')),
    takes: lowestTotal,
  },
  prepared: {
    name: '前処理つき探索',
    queue: QUEUE,
    code: loop('コスト+推定値が最小のマス', RELAX.replace('隣のマス', 'つながる角')),
    takes: ({ name, cell, cost }) => `${name}は、グラフ上でいちばん有望な ${cell}（コスト ${cost}）を取り出します。`,
  },
  theta: {
    name: 'Theta*',
    queue: QUEUE,
    code: loop(
      'コスト+推定値が最小のマス',
      RELAX.replace(
        'c = 今のコスト + 移動のコスト',
        'p = 親から見通せれば親、または今のマス\n    c = p のコスト + p からの直線距離',
      ),
    ),
    takes: lowestTotal,
  },
  own: {
    name: '自分の探索',
    queue: '待っているマス（調べる順）',
    code: pseudocode(
      'problem.start #start\nproblem.next(state) #expand\n  初めて見る状態 #discover\n  より安い行き方 #improve\n経路を返す #path',
    ),
    takes: ({ name, cell, cost }) => `${name}は ${cell}（コスト ${cost}）を調べます。`,
  },
  auto: {
    name: 'おまかせ',
    queue: QUEUE,
    code: pseudocode('最小コストの経路を求める\n  速い探索を選ぶ'),
    takes: ({ name, cell, cost }) => `${name}は ${cell}（コスト ${cost}）を取り出します。`,
  },
};
