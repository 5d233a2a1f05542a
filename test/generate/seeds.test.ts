import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { generate } from '../../src/generate/generate.ts';
import { GENERATOR_IDS, GENERATORS } from '../../src/generate/generators.ts';

const OTHER_SETTINGS = { min: 3, max: 40, scale: 20, density: 0.55, braid: 0.4, branching: 0.9 };
const ORDERS = [
  { width: 15, height: 15, seed: 'heron' },
  { width: 61, height: 40, seed: '迷路' },
  { width: 2, height: 90, seed: '' },
  { width: 300, height: 257, seed: 7 },
];

function hashesOf(id, settings) {
  const hashes = ORDERS.map((order) => {
    const { cells, start, goals, rules, tiles } = generate(id, { ...order, ...settings });
    const text = `${cells} ${start} ${goals} ${rules.moves} ${rules.countStart}${tiles ? JSON.stringify(tiles) : ''}`;
    return createHash('sha256').update(text).digest('hex').slice(0, 12);
  });
  return hashes.join(' ');
}

// Links hold recipes, not cells. If a hash changes, mend the generator: never update these.
test('a seed gives the same map for good', () => {
  expect(Object.fromEntries(GENERATOR_IDS.map((id) => [id, hashesOf(id, {})]))).toMatchInlineSnapshot(`
    {
      "backtracker": "2607f23fbcf5 2b0798b49d2b 5fa36aa8dd44 0c705deae702",
      "caves": "8039a6be1d06 58016bff1ec6 c0c9d634c110 81f63345139c",
      "division": "34f99aa76330 2b33e3a9e8d8 5fa36aa8dd44 88bd586a921d",
      "dungeon": "b3a39cb6d9b1 9238f0090f43 d72205040eab 011ae6dc6321",
      "eller": "c4e1479220a0 737bceae5107 5fa36aa8dd44 cdde5c4686de",
      "growing-tree": "f40de325156f 4804e3a552a9 5fa36aa8dd44 260bd0f34ae7",
      "hunt-and-kill": "123d9114e440 8d35d4804f5b 5fa36aa8dd44 fb4ae4278f27",
      "kruskal": "5c37eb815e4d 6e80fcb47889 5fa36aa8dd44 8cee50f7d380",
      "marsh": "f9f434cd95af 7bb38a929f84 3e0a4476ee75 937e7785e0b8",
      "prim": "e159f4f56853 b1d2748c302a 5fa36aa8dd44 19d416b6565c",
      "rooms": "fd8996374e60 997cb1cb82d8 a57b10b1bfb6 7e111c01243f",
      "scatter": "ee7d4f768523 a24891b02119 e619cce529d7 a9891df07302",
      "shuffle": "b081f465aa69 288aa0dbe6db 8f8097a23fcc eff3835013cc",
      "sidewinder": "7687deba640a db0c9b505388 5fa36aa8dd44 ff1937e4dc1e",
      "terrain": "9d5ebb7e78b6 9c9e836f9016 f8d2a981168d dcabcf8a4e26",
      "wilson": "2f80c8d9d824 c7db274743b0 5fa36aa8dd44 e1a31f199ea9",
    }
  `);
});

test('so does a seed with other settings', () => {
  const rows = GENERATOR_IDS.flatMap((id) => {
    const settings = Object.keys(GENERATORS[id].settings).map((name) => [name, OTHER_SETTINGS[name]]);
    return settings.length > 0 ? [[id, hashesOf(id, Object.fromEntries(settings))]] : [];
  });
  expect(Object.fromEntries(rows)).toMatchInlineSnapshot(`
    {
      "backtracker": "2852ac15bed9 6fc6ba431a02 5fa36aa8dd44 1556e6c987b7",
      "caves": "2032f5b61c73 fd499e63efdc c0c9d634c110 08269ebe52d8",
      "division": "4c546dd789a0 22323562b822 5fa36aa8dd44 35e460565ef3",
      "dungeon": "4502b5722515 4a3e19b777ba 4b3cfa5fab8e f9e470756252",
      "eller": "4090bf713cde 6d3b4b9d8ac1 5fa36aa8dd44 44b1d4cc46a1",
      "growing-tree": "f4edd8d52d40 4c7d1eae6daa 5fa36aa8dd44 abb01b16650a",
      "hunt-and-kill": "bfb62c4e0f2b ace882f7de4a 5fa36aa8dd44 f92f29c734e6",
      "kruskal": "639c77b4f04c 425b55887b26 5fa36aa8dd44 79934f69d4e7",
      "prim": "060d1281d04f 411e12e39f28 5fa36aa8dd44 7ffced03ad12",
      "rooms": "81c1af381d59 bc74fa144e02 9002c1d80948 3da08d726ba0",
      "scatter": "912aeda63189 d30e3a2c6f36 3a26a7ece305 c641d97a61f8",
      "shuffle": "d701fd3a9a6c 1d448ef15463 a0133365da87 4f10e40b7a29",
      "sidewinder": "78db4129f45f c2076f538a9a 5fa36aa8dd44 635ec6df569c",
      "terrain": "312658c4d993 4cdbb57241e0 91d11e6e40bb 619c3d88b3ca",
      "wilson": "ef9e97b6fd45 3ddf44be30bc 5fa36aa8dd44 6e30d1f37904",
    }
  `);
});
