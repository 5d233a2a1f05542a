import { effect, type Signal, signal, useSignal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { hasMarkers } from '../grid/map.ts';
import { Announcer } from './announcer.tsx';
import { type Ui, UiContext, useUi } from './context.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { type Drawer, Header } from './header.tsx';
import { Inspector } from './inspector.tsx';
import { Legend } from './legend.tsx';
import { narration } from './narration.ts';
import { Panel } from './panel/panel.tsx';
import { Results } from './results.tsx';
import { Stage } from './stage.tsx';
import { Toasts } from './toasts.tsx';
import { Toolbar, ToolOptions } from './toolbar.tsx';
import { Transport } from './transport.tsx';

function Narration(): VNode {
  const ui = useUi();
  const [lesson, asking] = [ui.documents.lesson.value ?? undefined, !hasMarkers(ui.editing.map) || undefined];
  return (
    <p class="narration" data-lesson={lesson} data-asking={asking}>
      {narration(ui)}
    </p>
  );
}

/** Embedded, the page is only the panes and the transport. */
function Page({ drawable }: { drawable: Signal<boolean> }): VNode {
  const { host, t } = useUi();
  const drawer = useSignal<Drawer | null>(null);
  const watching = (
    <>
      <div class="board">
        <Stage />
        {!drawable.value && (
          <p class="no-webgl" role="alert">
            {t.noWebGl}
          </p>
        )}
        <Toasts />
      </div>
      <Legend />
      <div class="playback">
        <Transport />
        <Narration />
        {host.embedded && (
          <a class="open-in-meiro" href={host.address + location.hash} target="_blank" rel="noopener">
            {t.openInMeiro}
          </a>
        )}
      </div>
      <Announcer />
    </>
  );
  if (host.embedded)
    return (
      <main class="embedded">
        <h1 class="visually-hidden">Meiro</h1>
        {watching}
      </main>
    );
  return (
    <>
      <Header drawer={drawer} />
      <main data-drawer={drawer.value}>
        <Toolbar />
        <ToolOptions />
        {watching}
        <Results />
        <div class="side">
          <Panel />
          <Inspector />
        </div>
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
    for (const [name, colour] of Object.entries(ui.preferences.palette.value))
      root.style.setProperty(`--${name}`, colour);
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
