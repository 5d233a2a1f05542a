import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide';
import type { VNode } from 'preact';
import { formatNumber } from '../base/message.ts';
import { useUi } from './context.ts';
import { CommandButton, Icon } from './controls.tsx';

function Timeline({ label }: { label: string }): VNode {
  const { searches, t } = useUi();
  const { playing, target, cursor, length } = searches.live.value;
  // While a seek is being worked out, the thumb stays where it was put.
  const at = playing || target === Infinity ? cursor : target;
  const max = Math.max(length ?? 0, at);
  return (
    <input
      type="range"
      class="timeline"
      max={max}
      value={at}
      style={{ '--played': `${max && (100 * at) / max}%` }}
      aria-label={t.timeline}
      aria-valuetext={label}
      onInput={({ currentTarget }) => searches.seek(currentTarget.valueAsNumber)}
    />
  );
}

export function Transport(): VNode {
  const { searches, t } = useUi();
  const { playing, cursor, length } = searches.state.value;
  const position = t.position(formatNumber(cursor), length === null ? '…' : formatNumber(length));
  return (
    <div class="transport">
      <CommandButton name="restart" shape={SkipBack} />
      <CommandButton name="stepBack" shape={StepBack} />
      <CommandButton name="play" class="primary play">
        <Icon shape={playing ? Pause : Play} />
        <span>{playing ? t.pause : t.play}</span>
      </CommandButton>
      <CommandButton name="step" shape={StepForward} />
      <CommandButton name="finish" shape={SkipForward} />
      <Timeline label={position} />
      <span class="position">{position}</span>
    </div>
  );
}
