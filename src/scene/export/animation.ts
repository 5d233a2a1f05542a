import type { PictureWords } from '../../app/jobs/save-picture.ts';
import { CHEER_MS, raceDurationMs, raceWalkOf, walkersAt } from '../../app/state/race.ts';
import type { SceneState } from '../../app/state/scene-state.ts';
import { ChangeLog } from '../../base/change-log.ts';
import type { Task } from '../../base/task.ts';
import { GifWriter } from '../../formats/pictures/gif.ts';
import { MAX_PANES } from '../../grid/document.ts';
import { runToEnd } from '../../playback/replay.ts';
import { SearchPlayer } from '../../playback/search-player.ts';
import { summaryOf } from '../../playback/summary.ts';
import type { Bitmap } from './bitmap.ts';
import { Captions } from './captions.ts';

const MOST_SEARCH_FRAMES = 60;
const [SEARCH_FRAME_MS, RACE_FRAME_MS, FIRST_FRAME_MS, LAST_FRAME_MS] = [80, 60, 700, 2500];

/** Runs a task as the part from `from` to `to` of a longer one. */
function* within<Result>(from: number, to: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + (to - from) * Math.min(1, step.value);
  }
}

/** A looping GIF of the searches from their start, and then of the race. It runs searches of its own. */
export function* drawAnimation(shown: SceneState, words: PictureWords, bitmap: Bitmap): Task<Uint8Array> {
  const map = { ...shown.map, cells: shown.map.cells.slice() };
  const memory = { historyBytes: 0, countVisits: shown.display.shading === 'visits' };
  const players = shown.panes.map(({ player }, pane) =>
    player && shown.layout.viewports[pane].width > 0 ? new SearchPlayer(player, memory) : null,
  );
  for (const player of players) {
    if (player) player.summary = summaryOf(yield* within(0, 0.05, runToEnd(player)), map.cells.length);
  }
  const ground = { grid: map, changedCells: new ChangeLog<never>(1) };
  const [captions, gif] = [new Captions(shown, words), new GifWriter()];
  const characters = words.panes.map(({ character }) => character);
  /** Each frame is encoded while the next is being drawn. */
  let encoding: Task<void> | undefined;
  function* addFrame(walkers: SceneState['panes'][0]['walkers'], delayMs: number, progress: number): Task<void> {
    const panes = shown.panes.map((pane, index) => ({
      ...pane,
      player: players[index],
      walkers: walkers.filter(({ character }) => character === characters[index]),
      highlights: [],
      divergence: null,
    }));
    const pixels = yield* within(
      progress,
      progress,
      bitmap.draw({ ...shown, map, ground, panes, reducedMotion: walkers.length === 0 }, captions, encoding),
    );
    encoding = gif.add(pixels, delayMs);
  }

  const length = Math.max(1, ...players.map((player) => player?.summary?.operations ?? 0));
  const frames = Math.min(MOST_SEARCH_FRAMES, length);
  for (let frame = 0; frame <= frames; frame++) {
    const [position, progress] = [Math.round((length * frame) / frames), 0.05 + (0.45 * frame) / frames];
    for (const player of players) {
      for (; player && !player.isAt(position); yield progress) player.moveTowards(position);
    }
    yield* addFrame([], frame === 0 ? FIRST_FRAME_MS : SEARCH_FRAME_MS, progress);
  }
  const walks = Array.from({ length: MAX_PANES }, (_, character) => raceWalkOf(players[characters.indexOf(character)]));
  const raceMs = walks.some(Boolean) ? raceDurationMs(walks) + CHEER_MS : 0;
  for (let elapsedMs = 0; elapsedMs < raceMs; elapsedMs += RACE_FRAME_MS) {
    yield* addFrame(walkersAt(walks, elapsedMs), RACE_FRAME_MS, 0.5 + (0.5 * elapsedMs) / raceMs);
  }
  yield* addFrame(walkersAt(walks, Infinity), LAST_FRAME_MS, 1);
  if (encoding) yield* within(1, 1, encoding);
  return gif.finish();
}
