import { quoted } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId, type SettingName } from './generators.ts';
import { generateMessage } from './messages.ts';

export function checkedId(id: unknown): GeneratorId {
  const known = GENERATOR_IDS.find((candidate) => candidate === id);
  if (!known) throw new MeiroError(generateMessage('unknownGenerator', quoted(id), GENERATOR_IDS));
  return known;
}

export function checkedSeed(seed: unknown): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed);
  throw new MeiroError(generateMessage('badSeed', quoted(seed)));
}

/** Every setting of the generator, with defaults for those left out. One it does not have is refused. */
export function checkedSettings(
  id: GeneratorId,
  given: Readonly<Record<string, unknown>>,
): Record<SettingName, number> {
  const { settings } = GENERATORS[id];
  const stray = Object.keys(given).find((name) => given[name] !== undefined && !Object.hasOwn(settings, name));
  if (stray !== undefined) throw new MeiroError(generateMessage('unknownSetting', id, stray, Object.keys(settings)));

  const values: Record<string, number> = {};
  for (const [name, { min, max, step, default: initial }] of Object.entries(settings)) {
    const value = given[name] ?? initial;
    const whole = step === 1;
    if (typeof value !== 'number' || !(value >= min && value <= max) || (whole && !Number.isInteger(value))) {
      throw new MeiroError(generateMessage('badSetting', name, quoted(value), min, max, whole));
    }
    values[name] = value;
  }
  if (values.min > values.max) throw new MeiroError(generateMessage('emptyRange', values.min, values.max));
  return values;
}
