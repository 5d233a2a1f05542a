import { Footprints, Gauge, Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide';
import type { VNode } from 'preact';
import { formatNumber } from '../base/message.ts';
import { MAX_SPEED } from '../grid/document.ts';
import { useUi } from './context.ts';
import { CommandButton, Icon, Select, Slider } from './controls.tsx';

const SPEEDS = [1, 3, 10, 40, 150, 1000, 10_000, 100_000, 1_000_000, MAX_SPEED];

function Timeline({ label }: { label: string }): VNode {
  const { searches, t } = useUi();
  const { playing, target, cursor, length } = searches.live.value;
  // While a seek is being worked out, the thumb stays where it was put.
  const at = playing || target === Infinity ? cursor : target;
  const max = Math.max(length ?? 0, at);
  const seek = (position: number): void => searches.seek(position);
  return <Slider class="timeline" max={max} value={at} label={t.timeline} text={label} onSlide={seek} />;
}

function SpeedMenu(): VNode {
  const { settings, words, t } = useUi();
  const speed = settings.speed.value;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const say = (value: number): string => t.perSecond(value.toLocaleString(words.language, { notation: 'compact' }));
  return (
    <span class="speed-menu">
      <Icon shape={Gauge} />
      <span>{say(speed)}</span>
      <Select label={t.speed} value={speed} values={speeds} nameOf={say} onChoose={(each) => settings.setSpeed(each)} />
    </span>
  );
}

export function Transport(): VNode {
  const { searches, race, preferences, t } = useUi();
  const caption = preferences.system.value.screen === 'wide' ? undefined : 'visually-hidden';
  const { cursor, length } = searches.state.value;
  const playing = searches.state.value.playing || (race.phase.value === 'walking' && !race.paused.value);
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
      <SpeedMenu />
      <Timeline label={position} />
      <span class="position">{position}</span>
      <CommandButton name="walkAgain" class="secondary walk-again">
        <Icon shape={Footprints} />
        <span class={caption}>{t.commands.walkAgain}</span>
      </CommandButton>
    </div>
  );
}
