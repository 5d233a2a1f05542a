import { X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { appMessage } from '../../app/messages.ts';
import type { Dialog } from '../../app/state/dialog.ts';
import { type Notice, problemOf } from '../../app/state/notices.ts';
import { useUi } from '../context.ts';
import { IconButton } from '../controls.tsx';
import { ProgressToast } from '../toasts.tsx';
import type { DialogProps } from './dialog-props.ts';

type Content = (props: DialogProps) => VNode;

const CONTENTS: Record<Dialog['name'], (request: Dialog) => Promise<{ Content: Content }>> = {
  examples: () => import('./examples.tsx'),
  maps: () => import('./maps.tsx'),
  export: () => import('./export.tsx'),
  share: (request) => ('puzzle' in request ? import('../puzzles/share.tsx') : import('./share.tsx')),
  print: () => import('../puzzles/print.tsx'),
  make: () => import('../puzzles/make.tsx'),
  check: () => import('./check.tsx'),
  trials: () => import('./trials.tsx'),
  help: () => import('./help.tsx'),
  reading: () => import('./reading/reading.tsx'),
};

function OpenDialog({ request }: { request: Dialog }): VNode {
  const { dialog, notices, words, t } = useUi();
  const { name } = request;
  const element = useRef<HTMLDialogElement>(null);
  const [loaded, setLoaded] = useState<{ Content: Content }>();
  const [problem, setProblem] = useState<Notice>();
  const close = (): void => {
    if (dialog.value === request) dialog.value = null;
  };
  const attempt = async (action: () => unknown): Promise<void> => {
    setProblem(undefined);
    try {
      await action();
    } catch (error) {
      if (dialog.value === request) setProblem(problemOf(error));
      else notices.report(error);
    }
  };
  const notLoaded = (): void => {
    close();
    notices.show({ tone: 'error', messages: [appMessage('notLoaded')] });
  };
  useLayoutEffect(() => {
    const modal = element.current;
    if (loaded) modal?.showModal();
    else CONTENTS[name](request).then(setLoaded, notLoaded);
    // Closing, unlike removing, gives the focus back to where it was.
    return () => modal?.close();
  }, [loaded]);
  const leave = ({ target }: Event): unknown => target === element.current && close();
  const reveal = (paragraph: HTMLElement | null): void => paragraph?.scrollIntoView({ block: 'nearest' });
  return (
    <dialog ref={element} aria-labelledby="dialog-title" data-name={name} onCancel={leave} onPointerDown={leave}>
      <div class="dialog-heading">
        <h2 id="dialog-title">{name === 'reading' ? t.reading.title : t.commands[name]}</h2>
        <IconButton shape={X} label={t.close} onClick={close} />
      </div>
      <div class="dialog-body">
        {loaded && <loaded.Content request={request} close={close} attempt={attempt} />}
        {problem && (
          <p ref={reveal} class="problem" role="alert">
            {words.sayNotice(problem)}
          </p>
        )}
      </div>
      <ProgressToast />
    </dialog>
  );
}

/** The one modal dialog. Its content is loaded when it is first opened. */
export function Dialogs(): VNode | null {
  const request = useUi().dialog.value;
  return request && <OpenDialog key={request} request={request} />;
}
