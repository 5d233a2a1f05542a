import { CircleCheck, CircleX, Info } from 'lucide';
import type { VNode } from 'preact';
import { MOST_LOGGED_LINES } from '../../app/code/sandbox.ts';
import type { CodeSession } from '../../app/code/session.ts';
import { useUi } from '../context.ts';
import { Button, Icon } from '../controls.tsx';
import type { CodeWords } from './words.ts';

interface Props {
  readonly session: CodeSession;
  readonly say: CodeWords;
}

export function ReportView({ session, say, goToLine }: Props & { goToLine(line: number): void }): VNode {
  const { words } = useUi();
  const [report, progress] = [session.runner.report.value, session.testing.value];
  if (progress) {
    const isTesting = progress.stage === 'testing';
    const text = isTesting
      ? say.testing(progress.done, progress.total)
      : say.shrinking(progress.width, progress.height);
    return (
      <label class="code-report code-progress">
        {text}
        <progress {...(isTesting && { value: progress.done, max: progress.total })} />
      </label>
    );
  }
  const { ok = null, line, messages } = report ?? {};
  const [first, ...rest] = messages?.map((message) => words.say(message)) ?? [
    session.isForeign.value ? say.waiting : say.welcome,
  ];
  return (
    <div
      class="code-report"
      key={ok === false}
      role={ok === false ? 'alert' : 'status'}
      data-ok={String(ok)}
      tabIndex={0}
    >
      <Icon shape={ok === null ? Info : ok ? CircleCheck : CircleX} />
      <div>
        <p>
          {line && <Button onClick={() => goToLine(line)}>{say.line(line)}</Button>} {first}
        </p>
        {rest.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </div>
  );
}

export function Output({ session, say }: Props): VNode | null {
  const lines = session.runner.logs.value;
  if (lines.length === 0) return null;
  return (
    <details class="code-output" open>
      <summary>{say.output(lines.length, lines.length >= MOST_LOGGED_LINES)}</summary>
      <pre tabIndex={0}>{lines.join('\n')}</pre>
    </details>
  );
}
