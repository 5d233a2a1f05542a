// The script of the sandbox's worker. It is bundled into one text, as the sandbox may load nothing.
import { runCode } from '../app/code/run-code.ts';
import type { Request } from '../app/code/sandbox.ts';

addEventListener(
  'message',
  ({ ports: [port] }) => {
    const send = port.postMessage.bind(port);
    port.onmessage = ({ data }: MessageEvent<Request>): void =>
      send({ outcome: runCode(data, (log) => send({ log })) });
    send({ ready: true });
  },
  { once: true },
);
