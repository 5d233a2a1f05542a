import { checkedOutcome } from '../app/code/outcome-check.ts';
import { MOST_LOGGED_LINES, type Outcome, type Request, type Sandbox } from '../app/code/sandbox.ts';
import type { Message } from '../base/message.ts';
import { stressMessage } from '../stress/messages.ts';
import workerScript from './sandbox-worker.ts?script-text';

/** No request of any kind. A worker that starts from a blob inherits this. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/**
 * The frame has no origin, so it shares no storage with the page. The code runs in its worker and never in the frame
 * itself, which could navigate or open a peer connection whatever the policy says.
 */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports: [toWorker, toFrame], source }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  worker.postMessage(null, [toWorker]);
  toFrame.onmessage = () => worker.terminate();
};
</script>`;

const START_MS = 8000;
/** Messages that no run asked for, before the sandbox is shut. */
const MOST_STRAY_MESSAGES = 10;

interface Reply {
  readonly log?: unknown;
  readonly outcome?: unknown;
}

interface Connection {
  readonly port: MessagePort;
  /** Whether the worker has sent its first message. */
  isReady: boolean;
  close(): void;
}

function connect(): Connection {
  const [toWorker, toFrame] = [new MessageChannel(), new MessageChannel()];
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, title: 'Sandbox' });
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = FRAME;
  const start = (): void => frame.contentWindow?.postMessage(workerScript, '*', [toWorker.port2, toFrame.port2]);
  frame.addEventListener('load', start, { once: true });
  document.documentElement.append(frame);
  const connection = {
    port: toWorker.port1,
    isReady: false,
    close(): void {
      toFrame.port1.postMessage(null);
      toWorker.port1.close();
      frame.remove();
    },
  };
  connection.port.onmessage = (): void => {
    connection.isReady = true;
  };
  return connection;
}

export class FrameSandbox implements Sandbox {
  private connection: Connection | null = null;
  /** One that has run nothing yet. */
  private spare: Connection | null = null;
  /** What the worker last ran. Other code gets a new worker, so that it cannot be seen or meddled with. */
  private source: string | null = null;
  private abandon: (() => void) | null = null;

  run(request: Request, seconds: number, log?: (line: string) => void): Promise<Outcome | null> {
    if (this.abandon || request.source !== this.source) this.stop();
    this.source = request.source;
    if (!this.connection) [this.connection, this.spare] = [this.spare ?? connect(), null];
    const { connection } = this;
    const { port } = connection;
    return new Promise((resolve) => {
      let [timer, messagesLeft] = [0, MOST_LOGGED_LINES + MOST_STRAY_MESSAGES];
      const settle = (outcome: Outcome | null): void => {
        clearTimeout(timer);
        this.abandon = null;
        // Whatever the code has left running may not speak between runs.
        port.onmessage = (): void => this.stop();
        resolve(outcome);
      };
      const fail = (message: Message): void => {
        settle({ kind: 'failed', fault: { message } });
        this.stop();
      };
      const begin = (): void => {
        connection.isReady = true;
        clearTimeout(timer);
        timer = window.setTimeout(() => fail(stressMessage('timedOut', seconds)), seconds * 1000);
        port.postMessage(request);
      };
      this.abandon = (): void => settle(null);
      port.onmessage = ({ data }: MessageEvent<Reply | null>): void => {
        if (!connection.isReady) begin();
        else if (data?.outcome) settle(checkedOutcome(data.outcome, request.map));
        else if (messagesLeft-- === 0) fail(stressMessage('flooded'));
        else log?.(String(data?.log).slice(0, 1000));
      };
      if (connection.isReady) begin();
      else timer = window.setTimeout(() => fail(stressMessage('noSandbox')), START_MS);
    });
  }

  prepare(): void {
    this.spare ??= connect();
  }

  stop(): void {
    this.abandon?.();
    this.connection?.close();
    this.connection = null;
  }
}
