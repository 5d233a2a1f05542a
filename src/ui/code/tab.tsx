import type { VNode } from 'preact';
import { isOwn } from '../../app/code/own-pane.ts';
import { CodeSession } from '../../app/code/session.ts';
import { type Ui, useUi } from '../context.ts';
import { drawer } from '../drawer.ts';
import { FoldingInspector, Inspector } from '../inspector.tsx';
import { PaneHeading } from '../pane-heading.tsx';
import { Panel } from '../panel/panel.tsx';
import { PlaybackCard } from '../playback-card.tsx';
import { Toolbar, ToolOptions } from '../toolbar.tsx';
import { Marks } from './marks.tsx';
import { CodePanel } from './panel.tsx';
import './code.css';

/** It outlasts the tab, so that the user's search goes on playing in Watch. */
let session: CodeSession | undefined;

function sessionOf(ui: Ui): CodeSession {
  session ??= new CodeSession(ui);
  return session;
}

export function Heading({ index }: { index: number }): VNode {
  const ui = useUi();
  const [report, pane] = [sessionOf(ui).runner.report.value, ui.settings.panes.value[index]];
  return (
    <>
      <PaneHeading index={index} />
      {report && pane && isOwn(pane) && <Marks report={report} />}
    </>
  );
}

export function Content(): VNode {
  const ui = useUi();
  const isWide = ui.preferences.system.value.screen === 'wide';
  return (
    <>
      <Toolbar />
      <ToolOptions />
      <PlaybackCard />
      <CodePanel session={sessionOf(ui)} />
      {drawer.value && (
        <div class="side">
          <Panel />
          {isWide ? <FoldingInspector /> : drawer.value === 'inspector' && <Inspector />}
        </div>
      )}
    </>
  );
}
