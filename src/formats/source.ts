import { MeiroError } from '../base/error.ts';
import type { MapDocument } from '../grid/document.ts';
import type { GridMap } from '../grid/map.ts';
import { type Findings, noFindings, ReadError } from './findings.ts';
import { formatsMessage } from './messages.ts';
import type { PictureSource } from './pictures/read.ts';
import { assertReadOptions, type ReadOptions } from './read-options.ts';
import type { TextLayout } from './symbols.ts';

/** What a reader returns. The rest of a source it leaves in its findings. */
export interface Reading {
  readonly map: GridMap;
  readonly format: 'maze' | 'table' | 'drawing' | 'movingai' | 'tiled' | PictureSource['format'] | 'json';
  /** The whole document, for a native file. */
  readonly document?: MapDocument;
  /** The text and where the cells lie in it, for `drawPath`. */
  readonly original?: { readonly text: string; readonly layout: TextLayout };
}

/** A map with what was learnt in reading it. It is plain data, so it can cross to and from a worker. */
export interface Source extends Reading, Readonly<Findings> {}

/** Notes each option that a form has no use for. A file of one map has a first case and no other. */
export function beginForm(
  form: Findings['form'],
  unused: readonly (keyof ReadOptions)[],
  options: ReadOptions,
  findings: Findings,
): void {
  findings.form = form;
  if (form && (options.case ?? 1) > 1) throw new MeiroError(formatsMessage('noSuchCase', options.case as number, 1));
  for (const name of unused) if (options[name] !== undefined) findings.notes.push(formatsMessage('unusedOption', name));
}

/** Runs a reader, and gives its findings to its result or to its refusal. */
export function sourceOf(options: ReadOptions, read: (findings: Findings) => Reading): Source {
  assertReadOptions(options);
  const findings = noFindings();
  try {
    return Object.assign(read(findings), findings);
  } catch (error) {
    throw error instanceof MeiroError && error.code !== 'base.badArgument' ? new ReadError(error, findings) : error;
  }
}
