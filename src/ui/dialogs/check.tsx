import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useUi } from '../context.ts';
import { Button, FilePicker } from '../controls.tsx';
import type { DialogProps } from './dialog-props.ts';

export function Content({ close, attempt }: DialogProps): VNode {
  const { checking, t } = useUi();
  const check = (answer: Blob): Promise<void> => attempt(async () => (await checking.check(answer)) && close());
  const remember = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    checking.lastAnswer = currentTarget.value;
  };
  useLayoutEffect(() => {
    const checkDropped = ({ dataTransfer }: DragEvent): unknown =>
      dataTransfer?.files[0] && check(dataTransfer.files[0]);
    window.addEventListener('drop', checkDropped);
    return () => window.removeEventListener('drop', checkDropped);
  }, []);
  return (
    <>
      <p>{t.check.about}</p>
      <label>
        <b>{t.check.answer}</b>
        <textarea rows={12} autofocus spellcheck={false} wrap="off" value={checking.lastAnswer} onInput={remember} />
      </label>
      <p class="row">
        <Button class="primary" onClick={() => check(new Blob([checking.lastAnswer]))}>
          {t.check.run}
        </Button>
        <label class="secondary">
          {t.check.fromFile}
          <FilePicker onPick={check} />
        </label>
      </p>
    </>
  );
}
