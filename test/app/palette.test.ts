import { describe, expect, test } from 'vitest';
import { groundColourOf, groundKindOf } from '../../src/paint/grounds.ts';
import { DARK_PALETTE, DAY_GARDEN, DUSK_GARDEN, LIGHT_PALETTE } from '../../src/paint/palette.ts';
import { HEAT_STOPS, VISIT_STOPS } from '../../src/paint/ramps.ts';

/** Linear RGB as seen with each full deficiency: Machado, Oliveira and Fernandes (2009), severity 1. */
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
/** To CIE XYZ, relative to the D65 white. */
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const GARDENS = { day: DAY_GARDEN, dusk: DUSK_GARDEN };

const times = (matrix, [a, b, c]) =>
  [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);

function lab(hex, vision) {
  const linear = [1, 3, 5].map((at) => ((Number.parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4);
  const seen = times(vision, linear).map((channel) => Math.min(1, Math.max(0, channel)));
  const [x, y, z] = times(TO_XYZ, seen).map((share) =>
    share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

describe.each(Object.entries(VISIONS))('with %s vision', (_, vision) => {
  test.each(Object.entries({ light: LIGHT_PALETTE, dark: DARK_PALETTE, ...GARDENS }))(
    'the %s search colours stay apart',
    (_, palette) => {
      const names = ['found', 'improved', 'examining', 'done', 'floor', 'wall'];
      for (const [index, name] of names.entries()) {
        for (const other of names.slice(index + 1)) {
          const [one, two] = [lab(palette[name], vision), lab(palette[other], vision)];
          expect(Math.hypot(...one.map((value, axis) => value - two[axis])), `${name} and ${other}`).toBeGreaterThan(
            18,
          );
        }
      }
      const [yellow, green, red] = names.map((name) => lab(palette[name], vision)[0]);
      expect(Math.min(yellow - green, green - red)).toBeGreaterThan(10);
    },
  );

  test.each(Object.entries(GARDENS))(
    'by %s, heavier ground is darker, and a hedge is like none of it',
    (_, palette) => {
      for (const [heaviest, weights] of [
        [9, [0, 1, 2, 3, 4, 5, 7, 9]],
        [60_000, [0, 1, 2, 30, 400, 5000, 60_000]],
      ]) {
        const grounds = weights.map((weight) => lab(groundColourOf(weight, palette, heaviest), vision));
        const hedge = lab(palette.wall, vision);
        for (const [index, ground] of grounds.entries()) {
          if (index > 0) expect(ground[0], `weight ${weights[index]}`).toBeLessThan(grounds[index - 1][0]);
          expect(
            Math.hypot(...ground.map((value, axis) => value - hedge[axis])),
            `weight ${weights[index]}`,
          ).toBeGreaterThan(12);
        }
      }
    },
  );

  test('the ramps darken at every stop', () => {
    for (const stops of [HEAT_STOPS, VISIT_STOPS]) {
      const lightness = stops.map((stop) => lab(stop, vision)[0]);
      for (let stop = 1; stop < stops.length; stop++) expect(lightness[stop]).toBeLessThan(lightness[stop - 1] - 8);
    }
  });
});

test('weights run from paving to deep water, however large they are', () => {
  const kinds = ['paving', 'gravel', 'grass', 'reeds', 'shallows', 'deep'];
  expect([0, 1, 2, 3, 5, 9].map((weight) => groundKindOf(weight))).toEqual(kinds);
  expect([0, 1, 2, 20, 200, 1000].map((weight) => groundKindOf(weight, 1000))).toEqual(kinds);
});
