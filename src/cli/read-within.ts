import { createReadStream, statSync } from 'node:fs';

/** A file, or standard input for `-`. `assertSize` sees a file's size first, and a stream's as it grows. */
export async function readWithin(file: string, assertSize: (bytes: number) => void): Promise<Uint8Array> {
  if (file !== '-') assertSize(statSync(file).size);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    length += chunk.length;
    assertSize(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
