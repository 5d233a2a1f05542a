import { expect, test, vi } from 'vitest';
import { firstDocument } from '../../src/app/first-document.ts';
import { documentOf, readMap, WALL } from '../../src/index.ts';
import { createStorage, openTab } from './fake-host.ts';

const file = (text) => documentOf(readMap(text), 'file');

test('viewing lists nothing; the first edit does, and a reload brings it back with its settings', async () => {
  const tab = await openTab();
  tab.documents.show(file('S..G'));
  tab.settings.setPane(1, { algorithm: 'astar' });
  expect(await tab.myMaps()).toEqual([]);
  tab.paint([1, 0]);
  expect(await tab.myMaps()).toMatchObject([{ name: 'file' }]);
  expect((await tab.reload()).documents.current).toEqual(tab.documents.current);
});

test('a preview is never stored, and a cancelled stroke is no edit', async () => {
  const tab = await openTab();
  tab.editing.press([0, 0], false);
  expect(tab.editing.map.cells[0]).toBe(WALL);
  expect(tab.autosave.atRisk).toEqual([]);
  tab.editing.cancel();
  expect(await tab.myMaps()).toEqual([]);
});

test('a generated map replaces a generated one, but not one that was drawn on, named or copied', async () => {
  const tab = await openTab();
  const keep = {
    drawn: () => tab.paint([0, 0]),
    named: () => tab.documents.rename('Mine'),
    async copied() {
      await tab.savedMaps.duplicate(tab.editing.origin.saveRecord.id, 'Copy');
      await tab.savedMaps.open((await tab.myMaps()).find(({ name }) => name === 'Copy').id);
    },
  };
  await tab.generating.shuffle();
  for (const [how, act] of Object.entries(keep)) {
    await act();
    const [{ id }, before] = [tab.editing.origin.saveRecord, structuredClone(tab.editing.map)];
    const count = (await tab.myMaps()).length;
    await tab.generating.shuffle();
    await tab.generating.shuffle();
    expect(await tab.myMaps(), how).toHaveLength(count + 1);
    const other = await tab.reload();
    await other.savedMaps.open(id);
    expect(other.editing.map, how).toEqual(before);
  }
});

test('undo returns to the map before, with the panes it had', async () => {
  const tab = await openTab();
  tab.settings.addPane();
  const before = tab.documents.current;
  tab.documents.show(file('S.G'));
  expect(tab.settings.panes.value).toHaveLength(2);
  tab.commands.run('undo');
  expect(tab.documents.current).toEqual(before);
});

test('an edit of a map that another tab changed or deleted becomes a map of its own', async () => {
  for (const meddle of [(tab) => tab.paint([1, 0]), (tab) => tab.savedMaps.remove(tab.editing.origin.saveRecord.id)]) {
    const first = await openTab();
    first.paint([0, 0]);
    const second = await first.reload();
    await meddle(first);
    const count = (await first.myMaps()).length;
    second.paint([2, 0]);
    expect(await second.myMaps()).toHaveLength(count + 1);
    expect(second.notices.shown.value[0].messages[0].code).toBe('app.forked');
    expect((await first.reload()).editing.map).toEqual(first.editing.map);
  }
});

test('while storage is full the work is offered as a download, and it is saved once there is room', async () => {
  const storage = createStorage();
  const tab = await openTab(storage);
  storage.full = true;
  tab.paint([0, 0]);
  await tab.autosave.flush();
  await tab.notices.shown.value[0].action.run();
  expect(readMap(await tab.downloads[0].file.text())).toEqual(tab.editing.map);
  storage.full = false;
  expect(await tab.myMaps()).toHaveLength(1);
  expect(tab.notices.shown.value).toEqual([]);
});

test('a map deleted long ago is dropped, and one deleted lately is not', async () => {
  const storage = createStorage();
  const tab = await openTab(storage);
  const ids = [];
  for (const days of [31, 29]) {
    tab.documents.show(file('S..G'));
    tab.paint([1, 0]);
    ids.push(tab.editing.origin.saveRecord.id);
    await tab.savedMaps.remove(ids.at(-1));
    storage.entries.get(ids.at(-1)).deleted -= days * 86_400_000;
  }
  tab.documents.show(file('S.G'));
  await expect.poll(() => ids.map((id) => storage.entries.has(id))).toEqual([false, true]);
});

test('a preview that was stored as the page was hidden is taken out again when it is cancelled', async () => {
  const tab = await openTab();
  tab.paint([0, 0]);
  tab.editing.press([0, 1], false);
  await tab.autosave.flush();
  tab.editing.cancel();
  expect((await tab.reload()).editing.map.cells).toEqual(tab.editing.map.cells);
});

async function withDeletedMap() {
  const storage = createStorage();
  const tab = await openTab(storage);
  tab.paint([0, 0]);
  const [{ id }] = await tab.myMaps();
  await tab.savedMaps.remove(id);
  return { storage, tab, id };
}

test('deleting for good spares a map that another tab has brought back', async () => {
  const { storage, tab, id } = await withDeletedMap();
  await (await openTab(storage)).savedMaps.bringBack(id);
  await tab.savedMaps.removeForGood(id);
  expect(await tab.myMaps()).toHaveLength(1);
  await tab.savedMaps.remove(id);
  await tab.savedMaps.removeForGood(id);
  expect(storage.records.has(id)).toBe(false);
});

test('a copy of a map that was deleted meanwhile is not deleted', async () => {
  const { tab, id } = await withDeletedMap();
  await tab.savedMaps.duplicate(id, 'Copy');
  expect(await tab.myMaps()).toMatchObject([{ name: 'Copy', deleted: undefined }]);
});

test('a name typed while its map is being brought back is kept', async () => {
  const { tab, id } = await withDeletedMap();
  const back = tab.savedMaps.bringBack(id);
  await null;
  tab.documents.rename('Moat');
  await back;
  expect(await tab.myMaps()).toMatchObject([{ id, name: 'Moat' }]);
});

test('a viewed map that is edited while old ones are being dropped stays', async () => {
  const storage = createStorage();
  const tab = await openTab(storage);
  for (let id = 0; id < 9; id++) storage.entries.set(`${id}`, { id: `${id}`, listed: false, updated: id });
  tab.documents.show(firstDocument());
  storage.entries.set('0', { id: '0', listed: true, updated: 10 });
  await vi.waitFor(() => expect(storage.entries.has('1')).toBe(false));
  expect(storage.entries.has('0')).toBe(true);
});
