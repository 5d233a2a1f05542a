import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { Refusal } from './options.ts';

const KEPT_ERROR_BYTES = 8000;
const IS_WINDOWS = process.platform === 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Run {
  readonly output: Uint8Array;
  /** The end of its standard error. */
  readonly errors: string;
  /** Why it did not end well: it was stopped for its time or its output, or this exit status or signal. */
  readonly ending: 'ok' | 'timeout' | 'flood' | number | NodeJS.Signals;
}

/** Ends a program and all that it started. */
function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (IS_WINDOWS) {
    if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // They have all ended.
  }
}

/** Runs someone's program, with no shell, one run at a time. Until `close`, ending this process ends the program. */
export class Program {
  private readonly command: readonly string[];
  private readonly timeoutMs: number;
  /** Reading `process.env` is slow, and `spawn` would read all of it for each run. */
  private readonly env = { ...process.env };
  /** Starts each run that waits for its turn. The first is under way. */
  private readonly turns: (() => void)[] = [];
  private running: ChildProcess | null = null;

  constructor(command: readonly string[], timeoutSeconds: number) {
    this.command = command;
    this.timeoutMs = timeoutSeconds * 1000;
    for (const signal of SIGNALS) process.on(signal, this.interrupt);
    process.on('exit', this.kill);
  }

  close(): void {
    this.turns.length = 0;
    this.kill();
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    process.off('exit', this.kill);
  }

  /** The next run starts before this one resolves, so the program is busy while its last answer is judged. */
  run(input: string, mostBytes: number): Promise<Run> {
    return new Promise((resolve, reject) => {
      const finish = (run: Run): void => {
        this.turns.shift();
        this.turns[0]?.();
        // One turn of the event loop lets the new run have the end of its input.
        setImmediate(resolve, run);
      };
      if (this.turns.push(() => this.start(input, mostBytes).then(finish, reject)) === 1) this.turns[0]();
    });
  }

  private async start(input: string, mostBytes: number): Promise<Run> {
    const [file, ...args] = this.command;
    // In a process group of its own, whatever it starts can be ended with it.
    const child = spawn(file, args, { detached: !IS_WINDOWS, windowsHide: true, env: this.env });
    this.running = child;
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let [length, errors, stoppedFor] = [0, Buffer.alloc(0), null as Run['ending'] | null];
      const stop = (reason: Run['ending']): void => {
        stoppedFor ??= reason;
        this.kill();
        child.stdout.destroy();
        child.stderr.destroy();
      };
      const timer = setTimeout(stop, this.timeoutMs, 'timeout');
      child.on('error', ({ code }: NodeJS.ErrnoException) => {
        const cause = code === 'ENOENT' ? 'was not found' : `could not be started (${code})`;
        clearTimeout(timer);
        reject(new Refusal(`"${file}" ${cause}. Give a program and its arguments, as in ./a.out or python3 bfs.py.`));
      });
      // A program need not read all of its input.
      child.stdin.on('error', () => {}).end(input);
      child.stdout.on('data', (chunk: Buffer) => {
        length += chunk.length;
        if (length > mostBytes) stop('flood');
        else chunks.push(chunk);
      });
      child.stderr.on('data', (chunk: Buffer) => {
        errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
      });
      child.on('exit', this.kill);
      child.on('close', (status, signal) => {
        clearTimeout(timer);
        resolve({
          output: Buffer.concat(chunks),
          errors: String(errors),
          ending: stoppedFor ?? signal ?? (status || 'ok'),
        });
      });
    });
  }

  private readonly kill = (): void => {
    if (this.running) killTree(this.running);
    this.running = null;
  };

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };
}
