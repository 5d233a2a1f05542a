import type { Signal } from '@preact/signals';
import { Pause, Play } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Crowd, FEWEST_WALKERS, MOST_WALKERS } from '../../app/demos/crowd.ts';
import { MOST_BUDGET, MovementRange } from '../../app/demos/range.ts';
import type { Demo, DemoId } from '../../app/state/demos.ts';
import { formatNumber, type Message } from '../../base/message.ts';
import { type Ui, useUi } from '../context.ts';
import { CommandButton, Icon } from '../controls.tsx';
import { DEMOS_JA } from '../translations/ja/demos.ts';
import { DEMOS_EN } from './words.ts';
import './card.css';

/** Runs a demo for as long as its card is on show. */
function useDemo<Running extends Demo & { dispose?(): void }>(
  Kind: new (ui: Ui) => Running,
): [Running, typeof DEMOS_EN] {
  const ui = useUi();
  const demo = useMemo(() => new Kind(ui), []);
  useLayoutEffect(() => {
    ui.demos.running.value = demo;
    return () => {
      if (ui.demos.running.peek() === demo) ui.demos.running.value = null;
      demo.dispose?.();
    };
  }, []);
  return [demo, ui.words.language === 'ja' ? DEMOS_JA : DEMOS_EN];
}

/** It counts in steps of `min`. */
function Slider({ label, value, min, max }: { label: string; value: Signal<number>; min: number; max: number }): VNode {
  const move = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    value.value = currentTarget.valueAsNumber;
  };
  const style = { '--played': `${(100 * (value.value - min)) / (max - min)}%` };
  return (
    <label>
      {label}
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        step={min}
        value={value.value}
        style={style}
        onInput={move}
      />
      <b aria-hidden="true">{formatNumber(value.value)}</b>
    </label>
  );
}

interface CardProps {
  readonly id: DemoId;
  readonly headline: string;
  readonly refusal: Message | null;
  readonly children: ComponentChildren;
}

function Card({ id, headline, refusal, children }: CardProps): VNode {
  const { editing, words, t } = useUi();
  return (
    <section class="playback demo" aria-label={t.examples[id].title}>
      <div class="demo-controls">{children}</div>
      <div class="sentences">
        <p class="verdict" role="status" aria-busy={editing.busy.value}>
          {refusal ? words.say(refusal) : headline}
        </p>
        <p class="narration">{t.examples[id].lesson}</p>
      </div>
    </section>
  );
}

function CrowdCard(): VNode {
  const { t } = useUi();
  const [crowd, words] = useDemo(Crowd);
  const paused = crowd.paused.value;
  return (
    <Card id="crowd" headline={words.crowd(crowd.size.value)} refusal={crowd.field.value.refusal}>
      <CommandButton name="play" class="primary play">
        <Icon shape={paused ? Play : Pause} />
        <span>{paused ? t.play : t.pause}</span>
      </CommandButton>
      <Slider label={words.walkers} value={crowd.size} min={FEWEST_WALKERS} max={MOST_WALKERS} />
    </Card>
  );
}

function RangeCard(): VNode {
  const [range, words] = useDemo(MovementRange);
  const { answer, refusal } = range.costs.value;
  return (
    <Card id="range" headline={words.range(answer?.size ?? 0, range.budget.value)} refusal={refusal}>
      <Slider label={words.budget} value={range.budget} min={1} max={MOST_BUDGET} />
    </Card>
  );
}

export const CARDS: Record<DemoId, () => VNode> = { crowd: CrowdCard, range: RangeCard };
