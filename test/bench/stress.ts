import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCode } from '../../src/app/code/run-code.ts';
import { generate, readSource, writeMap } from '../../src/index.ts';
import { createProblem } from '../../src/search/problem.ts';
import { formOf, stress } from '../../src/stress/index.ts';
import { PriorityQueue } from '../../src/stress/priority-queue.ts';
import { Driver } from '../browser/driver.ts';
import { launchChromium, servePage } from '../browser/launch.ts';
import { CLI } from '../cli/command.ts';
import { RIGHT } from '../stress/programs.ts';

const SAMPLE = '3 4\nS.#.\n.#..\n...G\n';
const ROUNDS = 3;
const MAP = generate('shuffle', { width: 256, height: 256, seed: 'bench' });
const DIJKSTRA = RIGHT['Dijkstra, oldest of a tie first'];

const SOURCES = {
  'bfs.cpp': `#include <iostream>
#include <string>
#include <vector>
int main() {
  int h, w; std::cin >> h >> w; w++;
  std::string g(w, '#'), row;
  while (std::cin >> row) g += row + '#';
  g += std::string(w, '#');
  std::vector<int> d(g.size(), -1), q{int(g.find('S'))};
  d[q[0]] = 0;
  for (size_t i = 0; i < q.size(); i++)
    for (int step : {1, -1, w, -w}) if (int n = q[i] + step; g[n] != '#' && d[n] < 0) d[n] = d[q[i]] + 1, q.push_back(n);
  std::cout << d[g.find('G')];
}`,
  'bfs.py': `h, w = map(int, input().split()); w += 1
g = '#' * w + ''.join(input() + '#' for _ in range(h)) + '#' * w
q = [g.find('S')]; d = {q[0]: 0}
for c in q:
    for n in c + 1, c - 1, c + w, c - w:
        if g[n] != '#' and n not in d: d[n] = d[c] + 1; q.append(n)
print(d.get(g.find('G'), -1))`,
};

async function millisecondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The command's time a map, less its own start, against only starting the program on the same inputs in turn. */
async function overheadOf(folder: string, [file, ...args]: string[], runs: number): Promise<Record<string, number>> {
  const source = readSource(SAMPLE);
  const form = formOf([source]);
  const inputs: string[] = [];
  await stress({
    samples: [source.map],
    traits: form.traits,
    runs,
    test: async (map) => void inputs.push(form.write(map)) ?? null,
  });
  const command = (count: number): unknown =>
    execFileSync(
      process.execPath,
      [CLI, 'stress', '--like', join(folder, 'sample'), '--runs', String(count), '--', file, ...args],
      { stdio: 'ignore' },
    );
  const bare = async (): Promise<void> => {
    for (const input of inputs.slice(2)) {
      const child = spawn(file, args);
      child.stdin.end(input);
      child.stdout.resume();
      await once(child, 'close');
    }
  };
  const best = [Infinity, Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of [bare, () => command(runs), () => command(1)].entries()) {
      best[index] = Math.min(best[index], await millisecondsOf(work));
    }
  }
  const [alone, stressed] = [best[0], best[1] - best[2]].map((ms) => Number((ms / (runs - 1)).toFixed(2)));
  return { 'alone (ms)': alone, 'in stress (ms)': stressed, ratio: Number((stressed / alone).toFixed(2)) };
}

/** From pressing Run until the page has the recording to play, against the time that the search takes by its own clock. */
async function readinessOf(): Promise<object> {
  const [browser, server] = await Promise.all([launchChromium(), servePage()]);
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    locale: 'en',
    serviceWorkers: 'block',
  });
  const meiro = await new Driver(page).visit(server.address);
  await meiro.open(writeMap(MAP, 'csv'));
  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByRole('textbox', { name: 'Your code' }).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(`${DIJKSTRA.replace('search', 'dijkstra')}
    function search(problem) {
      const started = performance.now();
      const path = dijkstra(problem);
      console.log(performance.now() - started);
      return path;
    }`);
  const rounds: number[][] = [];
  for (let round = 0; round < 6; round++) {
    await page.evaluate(() => performance.clearMeasures());
    await meiro.button('Run').click();
    await page.waitForFunction(() => performance.getEntriesByName('meiro-own-search').length > 0, null, {
      polling: 500,
    });
    const ready = await page.evaluate(() => performance.getEntriesByName('meiro-own-search')[0].duration);
    await meiro.press('Restart');
    rounds.push([Number(await meiro.text('.code-output pre')), ready]);
  }
  await browser.close();
  server.close();
  const rowOf = ([own, ready]: number[]): Record<string, number> => ({
    'own time (ms)': Math.round(own),
    'ready (ms)': Math.round(ready),
    ratio: Number((ready / own).toFixed(2)),
  });
  const later = rounds.slice(1).sort((a, b) => a[1] / a[0] - b[1] / b[0]);
  return { 'first Run': rowOf(rounds[0]), 'later, median': rowOf(later[2]) };
}

/** The search's own clock also counts the recording of its calls. This is that part alone, by CPU time in Node. */
function recordingCost(): Record<string, number> {
  const search = new Function('PriorityQueue', `${DIJKSTRA}; return search`)(PriorityQueue);
  const works = [() => search(createProblem(MAP)), () => runCode({ source: DIJKSTRA, map: MAP }, () => {})];
  const best = [Infinity, Infinity];
  for (let round = 0; round < 10; round++) {
    for (const [index, work] of works.entries()) {
      const before = process.cpuUsage();
      work();
      const { user, system } = process.cpuUsage(before);
      best[index] = Math.min(best[index], Math.round((user + system) / 1000));
    }
  }
  return { 'own time (ms)': best[0], 'ready (ms)': best[1], ratio: Number((best[1] / best[0]).toFixed(2)) };
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'meiro-bench-'));
  for (const [name, text] of Object.entries({ ...SOURCES, sample: SAMPLE })) writeFileSync(join(folder, name), text);
  const rows: Record<string, unknown> = {};
  const compiled = spawnSync('c++', ['-O2', '-std=c++17', '-o', 'bfs', 'bfs.cpp'], { cwd: folder });
  const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' });
  rows['C++'] = compiled.status === 0 ? await overheadOf(folder, [join(folder, 'bfs')], 300) : 'no c++';
  rows.Python =
    python.status === 0 ? await overheadOf(folder, [python.stdout.trim(), join(folder, 'bfs.py')], 100) : 'no python3';
  rmSync(folder, { recursive: true });
  console.table(rows);
  console.log('A Dijkstra of one’s own on 256², in the page');
  console.table({ ...(await readinessOf()), 'unrecorded against recorded': recordingCost() });
}
