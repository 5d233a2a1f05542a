import { Code, Eye, Gamepad2, type IconNode } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { appMessage } from '../app/messages.ts';
import type { Tab } from '../app/state/tabs.ts';
import { useUi } from './context.ts';
import { Icon } from './controls.tsx';

/** A tab's controls. The stage and the messages are the page's own, and outlast every tab. */
export interface TabView {
  /** Fills the other areas of the page's grid. */
  Content(): VNode;
  /** Over each pane, in place of its algorithm and status. */
  Heading?(props: { index: number }): VNode;
  /** In the header, in place of the map's name and the buttons that are about that map. */
  HeaderItems?(): VNode;
}

const ICONS: Record<Tab, IconNode> = { watch: Eye, puzzles: Gamepad2, code: Code };

/** Every tab but the first is loaded when it is first chosen. */
const LOADERS: Partial<Record<Tab, () => Promise<TabView>>> = {
  puzzles: () => import('./puzzles/tab.tsx'),
  code: () => import('./code/tab.tsx'),
};

/** The chosen tab's view, or `watch` until that has loaded. */
export function useTabView(watch: TabView): TabView {
  const { tab, notices } = useUi();
  const [views, setViews] = useState<Partial<Record<Tab, TabView>>>({});
  const chosen = tab.value;
  const notLoaded = (): void => {
    tab.value = 'watch';
    notices.show({ tone: 'error', messages: [appMessage('notLoaded')] });
  };
  useLayoutEffect(
    () => void LOADERS[chosen]?.().then((view) => setViews((all) => ({ ...all, [chosen]: view })), notLoaded),
    [chosen],
  );
  return views[chosen] ?? watch;
}

export function Tabs(): VNode {
  const { tab, t } = useUi();
  const names = ['watch', ...Object.keys(LOADERS)] as Tab[];
  const choose = (name: Tab): void => {
    tab.value = name;
    document.getElementById(`tab-${name}`)?.focus();
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) choose(names.at((names.indexOf(tab.value) + step) % names.length) as Tab);
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          id={`tab-${name}`}
          role="tab"
          aria-selected={tab.value === name}
          tabIndex={tab.value === name ? 0 : -1}
          onClick={() => choose(name)}
        >
          <Icon shape={ICONS[name]} />
          <span>{t.tabs[name]}</span>
        </button>
      ))}
    </div>
  );
}
