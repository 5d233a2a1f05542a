import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../base/message.ts';
import { MAX_SPEED } from '../grid/document.ts';
import { useUi } from './context.ts';
import { Slider } from './controls.tsx';

const TOP = Math.log10(MAX_SPEED);

/** On a log scale. lil-gui's own slider is linear, and out of the keyboard's reach. */
export function SpeedSlider(): VNode {
  const { settings, t } = useUi();
  const [notch, setNotch] = useState(0);
  const speed = settings.speed.value;
  // Several notches round to each of the lowest speeds; moving the thumb back would trap the arrow keys there.
  const at = Math.round(10 ** notch) === speed ? notch : Math.log10(speed);
  const slide = (to: number): void => {
    setNotch(to);
    settings.setSpeed(Number((10 ** to).toPrecision(2)));
  };
  const label = t.panel.speedSlider;
  return <Slider max={TOP} step={0.05} value={at} label={label} text={formatNumber(speed)} onSlide={slide} />;
}
