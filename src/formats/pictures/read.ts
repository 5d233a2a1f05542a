import { hasPngSignature } from 'fast-png';
import type { Message } from '../../base/message.ts';
import type { GridMap } from '../../grid/map.ts';
import { accept, type Input } from '../decode.ts';
import { readPng } from '../png/read-png.ts';

export type PictureInput = Uint8Array | ArrayBuffer;

export interface PictureSource {
  readonly map: GridMap;
  readonly format: 'png';
  readonly notes: Message[];
}

export function isPicture(input: Input | PictureInput): input is PictureInput {
  const content = accept(input);
  return typeof content !== 'string' && hasPngSignature(content);
}

export function readPicture(input: PictureInput, { walls }: { readonly walls?: string }): PictureSource {
  const notes: Message[] = [];
  return { map: readPng(accept(input) as Uint8Array, walls, notes), format: 'png', notes };
}
