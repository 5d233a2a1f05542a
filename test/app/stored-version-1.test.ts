import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMap } from '../../src/index.ts';
import { createStorage, openTab } from './fake-host.ts';

test('what version 0.1.0 stored in a browser opens whole', async () => {
  const dump = readFileSync(new URL('../frozen/v1.storage.json', import.meta.url), 'utf8');
  const { entries, records } = JSON.parse(dump, (key, value) => (key === 'cells' ? Uint16Array.from(value) : value));
  const storage = createStorage();
  storage.entries.set(entries[0].id, entries[0]);
  storage.records.set(entries[0].id, records[0]);
  const { name, map, panes } = (await openTab(storage)).documents.current;
  expect({ name, map, panes }).toEqual({ name: 'pond', map: readMap('S9.G\n..3#\n#..G'), panes: records[0].panes });
});
