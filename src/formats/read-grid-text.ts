import type { Findings } from './findings.ts';
import type { GridText } from './identify.ts';
import { readMovingAi } from './movingai.ts';
import type { ReadOptions } from './read-options.ts';
import { beginForm, type Reading } from './source.ts';
import { readText } from './text/read.ts';

export function readGridText({ kind, text }: GridText, options: ReadOptions, findings: Findings): Reading {
  beginForm(kind === 'movingai' ? kind : null, ['layer'], options, findings);
  if (kind === 'movingai') return { map: readMovingAi(text, options, findings), format: kind };
  const { map, layout } = readText(text, options, findings);
  const format = findings.form === 'drawing' ? 'drawing' : map.rules.countStart ? 'table' : 'maze';
  return { map, format, original: { text, layout } };
}
