import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../base/message.ts';
import { MAX_SPEED } from '../grid/document.ts';
import { useUi } from './context.ts';

const TOP = Math.log10(MAX_SPEED);

/** On a log scale. lil-gui's own slider is linear, and out of the keyboard's reach. */
export function SpeedSlider(): VNode {
  const { settings, t } = useUi();
  const [notch, setNotch] = useState(0);
  const speed = settings.speed.value;
  // Several notches round to each of the lowest speeds; moving the thumb back would trap the arrow keys there.
  const at = Math.round(10 ** notch) === speed ? notch : Math.log10(speed);
  const move = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void => {
    setNotch(valueAsNumber);
    settings.setSpeed(Number((10 ** valueAsNumber).toPrecision(2)));
  };
  const label = { 'aria-label': t.panel.speedSlider, 'aria-valuetext': formatNumber(speed) };
  return (
    <input
      type="range"
      max={TOP}
      step={0.05}
      value={at}
      style={{ '--played': `${(100 * at) / TOP}%` }}
      onInput={move}
      {...label}
    />
  );
}
