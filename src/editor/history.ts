/** Undo and redo stacks that forget their oldest entries to stay within a number of bytes. The newest always stays. */
export class History<Entry extends { readonly bytes: number }> {
  private readonly byteLimit: number;
  private readonly past: Entry[] = [];
  private future: Entry[] = [];
  /** Of both stacks. */
  private bytes = 0;

  constructor(byteLimit: number) {
    this.byteLimit = byteLimit;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  add(entry: Entry): void {
    for (const undone of this.future) this.bytes -= undone.bytes;
    this.future = [];
    this.past.push(entry);
    this.bytes += entry.bytes;
    while (this.bytes > this.byteLimit && this.past.length > 1) this.bytes -= (this.past.shift() as Entry).bytes;
  }

  /** The entry to undo, if any. */
  back(): Entry | undefined {
    const entry = this.past.pop();
    if (entry) this.future.push(entry);
    return entry;
  }

  /** The entry to redo, if any. */
  forward(): Entry | undefined {
    const entry = this.future.pop();
    if (entry) this.past.push(entry);
    return entry;
  }
}
