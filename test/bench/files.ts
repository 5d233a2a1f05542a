import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT = new URL('../../dist/', import.meta.url);
const SIDES = [64, 640, 4096];
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** A direct child would inherit this process's peak memory as its own. */
const IN_NEW_PROCESS = ['-c', '"$@"; :', 'sh'];

/** The best of as many runs as fit in a fifth of a second, and at least one. */
function millisecondsOf(work: () => unknown): number {
  let best = Infinity;
  for (const until = performance.now() + 200; performance.now() < until; ) {
    const started = performance.now();
    work();
    best = Math.min(best, performance.now() - started);
  }
  return Number(best.toPrecision(3));
}

/** Readers, writers, links, checking and the command, through the built library. */
export async function run(): Promise<void> {
  const meiro: typeof import('../../src/index.ts') = await import(new URL('lib/index.js', BUILT).href);
  const folder = mkdtempSync(join(tmpdir(), 'meiro-bench-'));
  const rows: Record<string, Record<string, number>> = {};
  for (const side of SIDES) {
    const record = (job: string, value: number): void => {
      rows[job] = { ...rows[job], [`${side}²`]: value };
    };
    const time = (job: string, work: () => unknown): void => record(`${job} (ms)`, millisecondsOf(work));
    const maze = meiro.generate('backtracker', { width: side, height: side, seed: 'bench' });
    const table = meiro.generate('shuffle', { width: side, height: side, seed: 'bench', max: 99 });
    const writers = {
      maze: () => meiro.writeMap(maze),
      csv: () => meiro.writeMap(table, 'csv'),
      movingai: () => meiro.writeMap(maze, 'movingai', { lossy: true }),
      json: () => meiro.writeMap(table, 'json'),
      png: () => meiro.writePng(maze),
    };
    for (const [format, write] of Object.entries(writers)) {
      let written: string | Uint8Array = '';
      time(`write ${format}`, () => {
        written = write();
      });
      const bytes = Buffer.from(written);
      time(`read ${format}`, () => meiro.readMap(bytes));
      writeFileSync(join(folder, format), bytes);
    }
    const literal = Buffer.from(`grid = [\n${writers.csv().replace(/.+/g, '  [$&],')}]\n`);
    time('read literal', () => meiro.readMap(literal));
    time('write svg', () => meiro.writeSvg(maze));
    const sketch = meiro.documentOf(meiro.createMap(side, side), '');
    time('write link', () => meiro.writeLink(sketch));
    const source = meiro.readSource(writers.maze());
    const { path } = meiro.solve(maze);
    let marked = '';
    time('draw path', () => {
      marked = meiro.drawPath(source, path);
    });
    time('check marks', () => meiro.checkPath(maze, marked));
    const points = path.join('\n');
    time('check points', () => meiro.checkPath(maze, points));
    for (const format of ['maze', 'csv']) {
      const command = [
        '--import',
        REPORT_MEMORY,
        fileURLToPath(new URL('node/cli.js', BUILT)),
        'solve',
        join(folder, format),
      ];
      let report = '';
      time(`meiro solve ${format}`, () => {
        report = String(
          spawnSync('sh', [...IN_NEW_PROCESS, process.execPath, ...command], { stdio: ['ignore', 'ignore', 'pipe'] })
            .stderr,
        );
      });
      record(`meiro solve ${format} (peak MB)`, Math.round(Number(report.trim().split('\n').at(-1)) / 1024));
    }
  }
  rmSync(folder, { recursive: true });
  console.table(rows);
}
