import { MeiroError } from '../base/error.ts';
import { formatsMessage } from './messages.ts';

const MEGABYTE = 2 ** 20;

const MAX_FILE_BYTES = 128 * MEGABYTE;

/** Call it with a file's size before reading the file. */
export function assertFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new MeiroError(formatsMessage('fileTooLarge', MAX_FILE_BYTES / MEGABYTE));
}
