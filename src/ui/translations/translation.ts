import type { MessageTable } from '../../base/message.ts';
import type { PageWords } from './en.ts';

export interface Translation {
  readonly language: string;
  readonly page: PageWords;
  /** By table name. English needs none, as every message carries its English text. */
  readonly messages: Readonly<Record<string, MessageTable>>;
}
