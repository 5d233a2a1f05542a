import { COMMAND_IDS, COMMANDS, type Command } from '../../app/commands.ts';
import { TOOLS, type ToolId } from '../../editor/tools.ts';
import { keyLabel } from '../controls.ts';
import { type Child, el } from '../dom.ts';
import type { DialogUi } from './dialogs.ts';

function section(heading: string, rows: readonly (readonly string[])[]): HTMLElement {
  const row = ([keys, meaning]: readonly string[]): HTMLElement =>
    el('div', {}, el('dt', {}, meaning), el('dd', {}, el('kbd', {}, keyLabel(keys))));
  return el('section', {}, el('h3', {}, heading), el('dl', {}, ...rows.map(row)));
}

export function content({ words: { t } }: DialogUi): Child[] {
  const commands = (group: Command['group']): HTMLElement => {
    const rows = COMMAND_IDS.filter((id) => COMMANDS[id].group === group).flatMap(
      (id) => COMMANDS[id].keys?.slice(0, 1).map((keys) => [keys, t.commands[id]]) ?? [],
    );
    return section(t.help.groups[group], rows);
  };
  const tools = (Object.keys(TOOLS) as ToolId[]).map((id) => [TOOLS[id].shortcut.toUpperCase(), t.tools[id]]);
  const sections = [
    commands('playback'),
    section(t.help.onTheMap, t.help.gestures),
    section(t.toolsLabel, tools),
    commands('view'),
    commands('general'),
    commands('editing'),
  ];
  return [el('div', { class: 'shortcuts', tabindex: 0, role: 'group', 'aria-label': t.commands.help }, ...sections)];
}
