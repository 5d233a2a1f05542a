import { X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Notice } from '../app/state/notices.ts';
import type { CheckResult } from '../check/check.ts';
import { useUi } from './context.ts';
import { Button, CommandButton, IconButton } from './controls.tsx';

/** Plain information goes away after this long, plus time to read it. */
const SHORTEST_SHOWING_MS = 4000;
const MS_PER_CHARACTER = 60;

function Toast({ tone, onDismiss, children }: { tone: string; onDismiss(): void; children: ComponentChildren }): VNode {
  const { t } = useUi();
  return (
    <div class={`toast ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      {children}
      <IconButton shape={X} label={t.dismiss} onClick={onDismiss} />
    </div>
  );
}

function NoticeToast({ notice }: { notice: Notice }): VNode {
  const { notices, words, t } = useUi();
  const { tone, lasting, action } = notice;
  const text = words.sayNotice(notice);
  const dismiss = (): void => notices.dismiss((each) => each === notice);
  useEffect(() => {
    if (tone !== 'info' || lasting) return;
    const timer = setTimeout(dismiss, SHORTEST_SHOWING_MS + MS_PER_CHARACTER * text.length);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <Toast tone={tone} onDismiss={dismiss}>
      <p>{text}</p>
      {action && <Button onClick={() => action.run()}>{t.noticeActions[action.label]}</Button>}
    </Toast>
  );
}

function CheckToast({ result: { ok, message, causes, path } }: { result: CheckResult }): VNode {
  const { checking, words, t } = useUi();
  return (
    <Toast tone={ok ? 'success' : 'fault'} onDismiss={() => checking.dismiss()}>
      <p>
        {words.sayAll([message, ...causes])}
        {!ok && path.length > 0 && (
          <small>
            <span class="key key-yours" />
            {t.check.yours}
            <span class="key key-best" />
            {t.check.cheapest}
          </small>
        )}
      </p>
      <CommandButton name="check">{t.check.again}</CommandButton>
    </Toast>
  );
}

export function ProgressToast(): VNode {
  const { jobs, scheduler, t } = useUi();
  const activity = jobs.activities.value[0] ?? scheduler.activity;
  const known = typeof activity?.progress === 'number' && { value: activity.progress };
  const label = t.activities[activity?.kind ?? 'searching'];
  return (
    <div class="toast progress" hidden={!activity}>
      <p>{label}</p>
      <progress key={Boolean(known)} aria-label={label} {...known} />
      <Button onClick={() => activity?.cancel()}>{t.cancel}</Button>
    </div>
  );
}

/** Messages over the map. An open dialog takes the progress bar along, which would otherwise be out of reach. */
export function Toasts(): VNode {
  const { notices, checking, dialog } = useUi();
  return (
    <div class="toasts">
      <div aria-live="polite">
        {checking.result.value && <CheckToast result={checking.result.value} />}
        {notices.shown.value.map((notice) => (
          <NoticeToast key={notice} notice={notice} />
        ))}
      </div>
      {!dialog.value && <ProgressToast />}
    </div>
  );
}
