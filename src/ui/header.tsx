import {
  BadgeCheck,
  CircleHelp,
  Download,
  Ellipsis,
  FileSearch,
  FolderOpen,
  type IconNode,
  Languages,
  LayoutGrid,
  Library,
  Link,
  Moon,
  Pencil,
  Printer,
  SlidersHorizontal,
} from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CommandId } from '../app/commands.ts';
import { useUi } from './context.ts';
import { Button, CommandButton, FilePicker, Icon, IconButton, type IconButtonProps } from './controls.tsx';
import { drawer, toggleDrawer } from './drawer.ts';
import { TextField } from './fields.tsx';
import { focusPane } from './stage.tsx';
import { Tabs, type TabView } from './tabs.tsx';

function MapName(): VNode {
  const { editing, documents, words, t } = useUi();
  const get = (): string => (editing.ready.value ? words.mapName(documents.current) : '');
  const name = get();
  useLayoutEffect(() => {
    document.title = name ? `${name} – Meiro` : 'Meiro';
  }, [name]);
  const rename = (typed: string): void => documents.rename(typed);
  return <TextField class="map-name" aria-label={t.mapName} maxLength={200} get={get} set={rename} />;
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

function ReadingButton(): VNode | null {
  const { opening, t } = useUi();
  return opening.source ? (
    <IconButton shape={FileSearch} label={t.reading.review} onClick={() => opening.review()} />
  ) : null;
}

function MenuItem({ shape, label, ...rest }: IconButtonProps): VNode {
  return (
    <Button class="action" title={label} {...rest}>
      <Icon shape={shape} />
      <span>{label}</span>
    </Button>
  );
}

function CommandItem({ name, shape }: { name: CommandId; shape: IconNode }): VNode {
  const { commands, t } = useUi();
  return <MenuItem shape={shape} label={t.commands[name]} onClick={() => commands.run(name)} />;
}

function Menu({ id, label, children }: { id: string; label: string; children: ComponentChildren }): VNode {
  const close = ({ currentTarget }: { currentTarget: HTMLElement }): unknown => currentTarget.togglePopover(false);
  return (
    <nav id={id} class="menu" popover="auto" aria-label={label} onClickCapture={close}>
      {children}
    </nav>
  );
}

function FileItems(): VNode {
  const { opening, t } = useUi();
  return (
    <>
      <CommandItem name="maps" shape={Library} />
      <label class="action">
        <Icon shape={FolderOpen} />
        <span>{t.open}</span>
        <FilePicker onPick={(file) => opening.file(file)} />
      </label>
      <CommandItem name="export" shape={Download} />
      <CommandItem name="print" shape={Printer} />
      <CommandItem name="make" shape={Pencil} />
      <CommandItem name="check" shape={BadgeCheck} />
    </>
  );
}

/** A wide screen has room for these in the header itself. */
function MapItems(): VNode {
  const { preferences, t } = useUi();
  return (
    <>
      <MapName />
      <MapFacts />
      <ReadingButton />
      {preferences.system.value.screen === 'wide' ? (
        <>
          <CommandItem name="examples" shape={LayoutGrid} />
          <MenuItem shape={FolderOpen} label={t.file} popovertarget="menu" />
          <Menu id="menu" label={t.file}>
            <FileItems />
          </Menu>
        </>
      ) : (
        <IconButton
          shape={SlidersHorizontal}
          label={t.drawers.settings}
          aria-expanded={drawer.value === 'settings'}
          onClick={() => toggleDrawer('settings')}
        />
      )}
    </>
  );
}

function MoreMenu({ withMapItems }: { withMapItems: boolean }): VNode {
  const { preferences, words, t } = useUi();
  const dark = preferences.dark.value;
  const id = withMapItems ? 'menu' : 'more';
  const switchLanguage = (): void => preferences.choose({ language: words.language === 'ja' ? 'en' : 'ja' });
  // Choosing what the system already has goes back to following it.
  const switchTheme = (): void =>
    preferences.choose({ theme: dark !== preferences.system.value.dark ? 'auto' : dark ? 'light' : 'dark' });
  return (
    <>
      <IconButton shape={Ellipsis} label={t.menu} popovertarget={id} />
      <Menu id={id} label={t.menu}>
        {withMapItems && <CommandItem name="examples" shape={LayoutGrid} />}
        {withMapItems && <FileItems />}
        <MenuItem shape={Languages} label={t.otherLanguage} onClick={switchLanguage} />
        <MenuItem shape={Moon} label={t.darkTheme} aria-pressed={dark} onClick={switchTheme} />
        <CommandItem name="help" shape={CircleHelp} />
      </Menu>
    </>
  );
}

export function PageHeader({ Items }: { Items: TabView['HeaderItems'] }): VNode {
  const { preferences, t } = useUi();
  const skip = (): void => focusPane(document.querySelector('.pane[data-selected]') ?? document, true);
  return (
    <header>
      <Button class="secondary skip" onClick={skip}>
        {t.skipToMap}
      </Button>
      <h1>Meiro</h1>
      <Tabs />
      {Items ? <Items /> : <MapItems />}
      <MoreMenu withMapItems={!Items && preferences.system.value.screen !== 'wide'} />
      {!Items && (
        <CommandButton name="share" class="primary share">
          <Icon shape={Link} />
          <span>{t.commands.share}</span>
        </CommandButton>
      )}
    </header>
  );
}
