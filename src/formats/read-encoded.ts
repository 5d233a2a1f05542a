import type { Findings } from './findings.ts';
import type { Encoded } from './identify.ts';
import { readPicture } from './pictures/read.ts';
import type { ReadOptions } from './read-options.ts';
import { readDocument } from './saved/file.ts';
import { beginForm, type Reading } from './source.ts';
import { readTiled } from './tiled/read.ts';
import { parseTmj } from './tiled/tmj.ts';
import { parseTmx } from './tiled/tmx.ts';

export function readEncoded(content: Encoded, options: ReadOptions, findings: Findings): Reading {
  if (content.kind === 'picture') {
    beginForm('picture', ['legend', 'layer'], options, findings);
    return readPicture(content.picture, options.walls, findings);
  }
  if (content.kind === 'native') {
    beginForm('native', ['walls', 'legend', 'layer'], options, findings);
    const document = readDocument(content.text);
    return { map: document.map, format: 'json', document };
  }
  const tiled = content.kind === 'tmx' ? parseTmx(content.text) : parseTmj(content.text);
  beginForm('tiled', [], options, findings);
  return { map: readTiled(tiled, options, findings), format: 'tiled' };
}
