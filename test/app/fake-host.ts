import { checkedOutcome } from '../../src/app/code/outcome-check.ts';
import { runCode } from '../../src/app/code/run-code.ts';
import { firstDocument } from '../../src/app/first-document.ts';
import { JOBS } from '../../src/app/jobs/jobs.ts';
import { createPlayground } from '../../src/app/playground.ts';

/** What all tabs of one browser share. Set `full` to make every write fail. */
export function createStorage() {
  return { entries: new Map(), records: new Map(), local: new Map(), full: false };
}

function storeOn(storage, tab) {
  return {
    tab,
    entries: async () => structuredClone([...storage.entries.values()]),
    read: async (id) =>
      storage.entries.has(id)
        ? structuredClone({ entry: storage.entries.get(id), record: storage.records.get(id) })
        : undefined,
    async update(id, change) {
      if (storage.full) throw new Error('The storage is full.');
      const stored = structuredClone(change(storage.entries.get(id)));
      if (stored) storage.entries.set(id, stored.entry);
      if (stored?.record) storage.records.set(id, stored.record);
      return stored;
    },
    async remove(id, isUnwanted) {
      if (!storage.entries.has(id) || !isUnwanted(storage.entries.get(id))) return;
      storage.entries.delete(id);
      storage.records.delete(id);
    },
  };
}

/** Runs code in this thread, with no time limit. */
export function createSandbox() {
  const run = async (request, _, log = () => {}) => checkedOutcome(runCode(structuredClone(request), log), request.map);
  return { run, stop() {}, prepare() {} };
}

/** The page's state with no browser: storage in memory, jobs in this thread, and frames on demand. */
export async function openTab(storage = createStorage(), tab = null) {
  let nowMs = 0;
  const downloads = [];
  const store = storeOn(storage, tab);
  const playground = createPlayground({
    store,
    local: {
      read: (key) => storage.local.get(key) ?? null,
      write: (key, text) => !storage.full && Boolean(storage.local.set(key, text)),
    },
    embedded: false,
    address: 'https://meiro.example/',
    now: () => (nowMs += 0.01),
    startJob: (name, input, report) => ({ result: JOBS[name](structuredClone(input), report), cancel() {} }),
    createSandbox,
    download: (file, name) => downloads.push({ file, name }),
    writeClipboard: async () => {},
    readClipboard: async () => '',
    clearAddress() {},
    showAddress() {},
  });
  if (!(await playground.savedMaps.restore())) playground.documents.show(firstDocument());
  const frame = (ms = 16) => {
    nowMs += ms;
    playground.scheduler.frame(nowMs);
  };
  return {
    ...playground,
    downloads,
    frame,
    /** Runs frames until nothing is left to do. */
    settle() {
      do frame();
      while (playground.scheduler.inMotion);
    },
    paint(cell) {
      playground.editing.press(cell, false);
      playground.editing.release();
    },
    async myMaps() {
      return (await playground.savedMaps.listed()).filter(({ listed }) => listed);
    },
    async reload() {
      await playground.autosave.flush();
      return openTab(storage, store.tab);
    },
  };
}
