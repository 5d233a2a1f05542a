import type { Signal } from '@preact/signals';
import {
  BadgeCheck,
  CircleHelp,
  Download,
  Ellipsis,
  FolderOpen,
  type IconNode,
  Languages,
  LayoutGrid,
  Library,
  Lightbulb,
  Link,
  Moon,
  SlidersHorizontal,
  Table2,
} from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CommandId } from '../app/commands.ts';
import { useUi } from './context.ts';
import { Button, type ButtonProps, CommandButton, FilePicker, Icon, IconButton } from './controls.tsx';
import { TextField } from './fields.tsx';
import { focusPane } from './stage.tsx';

/** On a small screen these parts of the page are shown one at a time, below the map. */
export type Drawer = 'settings' | 'inspector' | 'results';

const DRAWER_ICONS: Record<Drawer, IconNode> = { settings: SlidersHorizontal, inspector: Lightbulb, results: Table2 };

function MapName(): VNode {
  const { editing, documents, words, t } = useUi();
  const get = (): string => (editing.ready.value ? words.mapName(documents.current) : '');
  const name = get();
  useLayoutEffect(() => {
    document.title = name ? `${name} – Meiro` : 'Meiro';
  }, [name]);
  return (
    <TextField
      class="map-name"
      aria-label={t.mapName}
      maxLength={200}
      get={get}
      set={(typed) => documents.rename(typed)}
    />
  );
}

function MapFacts(): VNode {
  const { editing, autosave, t } = useUi();
  const { width, height } = editing.resizing.value ?? editing.map;
  const state = autosave?.state.value;
  const saving = state && (editing.origin.saveRecord.listed.value || state === 'failed') ? ` · ${t.saving[state]}` : '';
  return (
    <span class="map-facts" data-unsaved={state === 'failed' || undefined}>
      {editing.ready.value && `${width} × ${height}${saving}`}
    </span>
  );
}

function MenuItem({ shape, label, ...rest }: ButtonProps & { shape: IconNode; label: string }): VNode {
  return (
    <Button class="action" title={label} {...rest}>
      <Icon shape={shape} />
      <span>{label}</span>
    </Button>
  );
}

function Menu(): VNode {
  const { preferences, opening, commands, words, t } = useUi();
  const dark = preferences.dark.value;
  const command = (id: CommandId): { label: string; onClick(): void } => ({
    label: t.commands[id],
    onClick: () => commands.run(id),
  });
  const switchLanguage = (): void => preferences.choose({ language: words.language === 'ja' ? 'en' : 'ja' });
  // Choosing what the system already has goes back to following it.
  const switchTheme = (): void =>
    preferences.choose({ theme: dark !== preferences.system.value.dark ? 'auto' : dark ? 'light' : 'dark' });
  return (
    <nav
      id="menu"
      popover="auto"
      aria-label={t.menu}
      onClickCapture={({ currentTarget }) => currentTarget.togglePopover(false)}
    >
      <MenuItem shape={LayoutGrid} {...command('examples')} />
      <MenuItem shape={Library} {...command('maps')} />
      <label class="action">
        <Icon shape={FolderOpen} />
        <span>{t.open}</span>
        <FilePicker onPick={(file) => opening.file(file)} />
      </label>
      <MenuItem shape={Download} {...command('export')} />
      <MenuItem shape={BadgeCheck} {...command('check')} />
      <MenuItem class="action brief" shape={Languages} label={t.otherLanguage} onClick={switchLanguage} />
      <MenuItem class="action brief" shape={Moon} label={t.darkTheme} aria-pressed={dark} onClick={switchTheme} />
      <MenuItem class="action brief" shape={CircleHelp} {...command('help')} />
    </nav>
  );
}

export function Header({ drawer }: { drawer: Signal<Drawer | null> }): VNode {
  const { settings, t } = useUi();
  const toggle = (name: Drawer): void => {
    drawer.value = drawer.value === name ? null : name;
  };
  return (
    <header>
      <Button class="secondary skip" onClick={() => focusPane({ settings }, settings.selected.value, true)}>
        {t.skipToMap}
      </Button>
      <h1>Meiro</h1>
      <MapName />
      <MapFacts />
      <Menu />
      {(Object.keys(DRAWER_ICONS) as Drawer[]).map((name) => (
        <IconButton
          key={name}
          class={`tool drawer-button for-${name}`}
          shape={DRAWER_ICONS[name]}
          label={t.drawers[name]}
          aria-expanded={drawer.value === name}
          onClick={() => toggle(name)}
        />
      ))}
      <CommandButton name="share" class="primary share">
        <Icon shape={Link} />
        <span>{t.commands.share}</span>
      </CommandButton>
      <IconButton class="tool menu-button" shape={Ellipsis} label={t.menu} popovertarget="menu" />
    </header>
  );
}
