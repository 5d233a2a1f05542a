import { ChevronDown, ChevronUp } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FLOOR, hasMarkers } from '../grid/map.ts';
import { Announcer } from './announcer.tsx';
import { useUi } from './context.ts';
import { Button, Icon } from './controls.tsx';
import { drawer, toggleDrawer } from './drawer.ts';
import { headline } from './headline.ts';
import { MarkLegend } from './legend.tsx';
import { narration } from './narration.ts';
import { Results } from './results.tsx';
import { RouteBars } from './route-bars.tsx';
import { Transport } from './transport.tsx';

/** Text in which pointing at the name of a cell lights that cell up. */
function NamedCells({ text }: { text: string }): VNode {
  const { focus } = useUi();
  const part = (piece: string, index: number): ComponentChildren => {
    if (index % 2 === 0) return piece;
    const [x, y] = piece.slice(1, -1).split(', ').map(Number);
    return (
      <span class="cell-name" onPointerEnter={() => focus.pointAt([x, y])} onPointerLeave={() => focus.pointAt(null)}>
        {piece}
      </span>
    );
  };
  return <>{text.split(/(\(\d+, \d+\))/).map(part)}</>;
}

function Sentences(): VNode {
  const ui = useUi();
  const { editing, inspection, searches, documents, host, t } = ui;
  const { playing, cursor, finished } = searches.state.value;
  const report = finished && !host.embedded && inspection.noPathReport.value;
  // A phone has room for one of the two.
  const leading = !finished && !playing && (cursor > 0 || documents.lesson.value) ? 'narration' : 'verdict';
  return (
    <div class="sentences" data-leading={leading}>
      <p class="verdict" data-asking={!hasMarkers(editing.map) || undefined}>
        {editing.ready.value && headline(ui)}{' '}
        {report && !!report.walls?.length && (
          <Button onClick={() => editing.editor.setCells(report.walls ?? [], FLOOR)}>{t.removeWalls}</Button>
        )}
      </p>
      <p class="narration">
        <NamedCells text={narration(ui)} />
      </p>
    </div>
  );
}

/** Below the panes: the transport, what is happening in words, and the race or the table of results. */
export function PlaybackCard({ children }: { children?: ComponentChildren }): VNode {
  const { host, preferences, t } = useUi();
  const [figures, setFigures] = useState(false);
  const small = preferences.system.value.screen !== 'wide' && !host.embedded;
  return (
    <section class="playback" aria-label={t.help.groups.playback}>
      <Transport />
      <Sentences />
      {figures ? <Results /> : <RouteBars />}
      <div class="playback-links">
        <MarkLegend />
        {small && (
          <Button aria-expanded={drawer.value === 'inspector'} onClick={() => toggleDrawer('inspector')}>
            {t.drawers.inspector}
          </Button>
        )}
        {children}
        {!host.embedded && (
          <Button aria-expanded={figures} onClick={() => setFigures(!figures)}>
            {t.allFigures}
            <Icon shape={figures ? ChevronUp : ChevronDown} />
          </Button>
        )}
      </div>
      <Announcer />
    </section>
  );
}
