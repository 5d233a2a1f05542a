import { effect, type Signal, signal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { type Ui, UiContext, useUi } from './context.ts';
import { Button } from './controls.tsx';
import { DemoCard } from './demo-card.tsx';
import { Dialogs } from './dialogs/dialogs.tsx';
import { drawer } from './drawer.ts';
import { PageHeader } from './header.tsx';
import { FoldingInspector, Inspector } from './inspector.tsx';
import { MapStrip } from './map-strip.tsx';
import { PaneHeading } from './pane-heading.tsx';
import { Panel } from './panel/panel.tsx';
import { PlaybackCard } from './playback-card.tsx';
import { Stage } from './stage.tsx';
import { type TabView, useTabView } from './tabs.tsx';
import { Toasts } from './toasts.tsx';
import { Toolbar, ToolOptions } from './toolbar.tsx';

function Watch(): VNode {
  const { host, demos, preferences, tab, puzzleAddress, t } = useUi();
  const walk = (): void => {
    puzzleAddress.value = 'puzzles/map';
    tab.value = 'puzzles';
  };
  const inspector =
    preferences.system.value.screen === 'wide' ? <FoldingInspector /> : drawer.value === 'inspector' && <Inspector />;
  const demo = demos.shown.value;
  if (host.embedded) {
    const link = (
      <a class="link" href={host.address + location.hash} target="_blank" rel="noopener">
        {t.openInMeiro}
      </a>
    );
    return (
      <>
        {demo ? <DemoCard id={demo}>{link}</DemoCard> : <PlaybackCard>{link}</PlaybackCard>}
        {new URLSearchParams(location.search).get('embed') === 'explain' && (
          <div class="side">
            <Inspector />
          </div>
        )}
      </>
    );
  }
  return (
    <>
      <Toolbar />
      <ToolOptions />
      {demo ? (
        <DemoCard id={demo} />
      ) : (
        <PlaybackCard>
          <Button onClick={walk}>{t.walkItYourself}</Button>
        </PlaybackCard>
      )}
      <div class="side">
        <Panel />
        {inspector}
      </div>
    </>
  );
}

const WATCH: TabView = { Content: Watch };

/** Embedded, the page has no header and no tools. */
function Page({ drawable }: { drawable: Signal<boolean> }): VNode {
  const { host, tab, t } = useUi();
  const view = useTabView(WATCH);
  return (
    <>
      {!host.embedded && <PageHeader Items={view.HeaderItems} />}
      <main
        class={host.embedded ? 'embedded' : undefined}
        data-tab={view === WATCH ? 'watch' : tab.value}
        data-drawer={drawer.value}
      >
        {host.embedded && <h1 class="visually-hidden">Meiro</h1>}
        <div class="board">
          <MapStrip />
          <Stage Heading={view.Heading ?? PaneHeading} />
          {!drawable.value && (
            <p class="no-webgl" role="alert">
              {t.noWebGl}
            </p>
          )}
        </div>
        <view.Content />
        <Toasts />
      </main>
      <Dialogs />
    </>
  );
}

/** Builds the page in `body`. Set `drawable` to false if the canvas cannot be drawn on. */
export function renderPage(
  body: HTMLElement,
  ui: Ui,
): { stage: HTMLElement; canvas: HTMLCanvasElement; drawable: Signal<boolean> } {
  const root = document.documentElement;
  const drawable = signal(true);
  effect(() => {
    root.lang = ui.words.language;
    root.dataset.theme = ui.preferences.dark.value ? 'dark' : 'light';
    for (const [name, colour] of Object.entries(ui.look.palette.value)) root.style.setProperty(`--${name}`, colour);
  });
  body.replaceChildren();
  render(
    <UiContext value={ui}>
      <Page drawable={drawable} />
    </UiContext>,
    body,
  );
  const canvas = body.querySelector('.stage canvas') as HTMLCanvasElement;
  return { stage: canvas.parentElement as HTMLElement, canvas, drawable };
}
