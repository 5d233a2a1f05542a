import { Pause, Play } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Crowd } from '../../app/demos/crowd.ts';
import { MovementRange } from '../../app/demos/range.ts';
import type { Demo } from '../../app/state/demos.ts';
import { formatNumber } from '../../base/message.ts';
import { DEMO_RANGES, type DemoId } from '../../grid/document.ts';
import type { NamedRule } from '../../search/messages.ts';
import { type Ui, useUi } from '../context.ts';
import { CommandButton, Icon, Slider } from '../controls.tsx';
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

/** It counts in steps of its least value. */
function Setting({ name, label }: { name: keyof typeof DEMO_RANGES; label: string }): VNode {
  const { demos } = useUi();
  const [[min, max], { value }] = [DEMO_RANGES[name], demos[name]];
  return (
    <div class="demo-setting">
      <span aria-hidden="true">{label}</span>
      <Slider
        {...{ label, min, max, value }}
        step={min}
        text={formatNumber(value)}
        onSlide={(to) => demos.set(name, to)}
      />
      <b aria-hidden="true">{formatNumber(value)}</b>
    </div>
  );
}

interface Extras {
  /** Beside the demo's own controls. */
  readonly children?: ComponentChildren;
}

function Card({ id, headline, children }: Extras & { id: DemoId; headline: string }): VNode {
  const { editing, host, t } = useUi();
  return (
    <section class="playback demo" aria-label={t.examples[id].title}>
      <div class="demo-controls">{children}</div>
      <div class="sentences">
        <p class="verdict" role="status" aria-busy={editing.busy.value}>
          {headline}
        </p>
        {/* It speaks of tools that an embedded page has not got. */}
        {!host.embedded && <p class="narration">{t.examples[id].lesson}</p>}
      </div>
    </section>
  );
}

function CrowdCard({ children }: Extras): VNode {
  const { editing, demos, words, t } = useUi();
  const [crowd, say] = useDemo(Crowd);
  const [paused, { refusal }] = [crowd.paused.value, crowd.field.value];
  const headline = (): string => {
    if (editing.map.goals.length === 0) return t.narration.needsGoal;
    if (!refusal) return crowd.stranded.value ? say.stranded : say.crowd(demos.walkers.value);
    return refusal.code === 'game.cannotTakeRule' ? say.cannot(refusal.values[1] as NamedRule) : words.say(refusal);
  };
  return (
    <Card id="crowd" headline={headline()}>
      <CommandButton name="play" class="primary play">
        <Icon shape={paused ? Play : Pause} />
        <span>{paused ? t.play : t.pause}</span>
      </CommandButton>
      <Setting name="walkers" label={say.walkers} />
      {children}
    </Card>
  );
}

function RangeCard({ children }: Extras): VNode {
  const { editing, demos, words, t } = useUi();
  const [range, say] = useDemo(MovementRange);
  const { answer, refusal } = range.costs.value;
  const headline = refusal ? words.say(refusal) : say.range(answer.size, demos.budget.value);
  return (
    <Card id="range" headline={editing.map.start ? headline : t.narration.needsStart}>
      <Setting name="budget" label={say.budget} />
      {children}
    </Card>
  );
}

export const CARDS: Record<DemoId, (props: Extras) => VNode> = { crowd: CrowdCard, range: RangeCard };
