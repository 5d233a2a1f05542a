import { type Command, OPTIONS, type Option } from './options.ts';

/** A command with options that no other has, or to which it gives a meaning of its own. */
export interface ExtendedCommand extends Command {
  readonly ownOptions?: Readonly<Record<string, Option>>;
  /** What follows its name, where the operands alone do not say. */
  readonly usage?: string;
}

export function optionsOf({ options, ownOptions }: ExtendedCommand): Readonly<Record<string, Option>> {
  return { ...ownOptions, ...Object.fromEntries(options.map((name) => [name, OPTIONS[name]])) };
}
