import type { VNode } from 'preact';
import { COMMAND_IDS, COMMANDS, type Command } from '../../app/commands.ts';
import { TOOLS, type ToolId } from '../../editor/tools.ts';
import { useUi } from '../context.ts';
import { keyLabel } from '../controls.tsx';

function section(heading: string, rows: readonly (readonly string[])[]): VNode {
  return (
    <section>
      <h3>{heading}</h3>
      <dl>
        {rows.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>{meaning}</dt>
            <dd>
              <kbd>{keyLabel(keys)}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Content(): VNode {
  const { t } = useUi();
  const commands = (group: Command['group']): VNode => {
    const rows = COMMAND_IDS.filter((id) => COMMANDS[id].group === group).flatMap(
      (id) => COMMANDS[id].keys?.slice(0, 1).map((keys) => [keys, t.commands[id]]) ?? [],
    );
    return section(t.help.groups[group], rows);
  };
  const tools = (Object.keys(TOOLS) as ToolId[]).map((id) => [TOOLS[id].shortcut.toUpperCase(), t.tools[id]]);
  return (
    <div class="shortcuts" tabIndex={0} role="group" aria-label={t.commands.help}>
      <p class="about">{t.help.about}</p>
      {commands('playback')}
      {section(t.help.onTheMap, t.help.gestures)}
      {section(t.toolsLabel, tools)}
      {(['view', 'general', 'editing'] as const).map(commands)}
    </div>
  );
}
