import { ChevronDown, Code, FlaskConical, Paintbrush, Play, SlidersHorizontal, Square } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { goToMistake, openTrace } from '../../app/code/own-steps.ts';
import type { CodeSession } from '../../app/code/session.ts';
import { STARTERS, type StarterId } from '../../app/code/starters.ts';
import { JUDGED_ALGORITHMS, type JudgedAlgorithm } from '../../stress/policies.ts';
import { useUi } from '../context.ts';
import { Button, FilePicker, Icon, IconButton, Select } from '../controls.tsx';
import { drawer, toggleDrawer } from '../drawer.ts';
import { CodeEditor, type EditorHandle } from './editor.tsx';
import { Output, ReportView } from './report.tsx';
import { CODE_EN, type CodeWords } from './words.ts';
import { CODE_JA } from './words-ja.ts';

interface Props {
  readonly session: CodeSession;
  readonly say: CodeWords;
}

function Starters({ session, say }: Props): VNode {
  const choose = ({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void => {
    const id = menu.value as StarterId | 'replaced';
    menu.value = '';
    session.startFrom(id === 'replaced' ? (session.replaced.value as string) : STARTERS[id](say.comments[id]));
  };
  return (
    <span class="algorithm-menu code-starters">
      <span>{say.starters}</span>
      <Icon shape={ChevronDown} />
      <select aria-label={say.starters} value="" onChange={choose}>
        <option value="" disabled hidden />
        {Object.entries(say.starterNames).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        {session.replaced.value !== null && <option value="replaced">{say.replaced}</option>}
      </select>
    </span>
  );
}

function MistakeFinder({ session, say, source }: Props & { source: string }): VNode {
  const { notices, words } = useUi();
  const [chosen, setChosen] = useState<JudgedAlgorithm | null>(null);
  const algorithm = chosen ?? (source.includes('.estimate(') ? 'astar' : 'dijkstra');
  const nameOf = (id: JudgedAlgorithm): string => words.paneName({ algorithm: id });
  const open = (file: File): unknown => openTrace(session, file).catch((error) => notices.report(error, file.name));
  return (
    <div class="code-bar code-finder">
      <Button
        class="secondary"
        aria-disabled={!session.runner.steps.value}
        onClick={() => goToMistake(session, algorithm)}
      >
        {say.mistake}
      </Button>
      <span class="field">
        {say.judgedAs}
        <Select
          label={say.algorithm}
          value={algorithm}
          values={JUDGED_ALGORITHMS}
          nameOf={nameOf}
          onChoose={setChosen}
        />
      </span>
      <label class="link code-trace">
        {say.trace}
        <FilePicker onPick={open} />
      </label>
    </div>
  );
}

/** The editor, with what runs and tests its code. On a small screen it folds away, to leave room for painting. */
export function CodePanel({ session }: { session: CodeSession }): VNode {
  const { notices, preferences, words } = useUi();
  const [folded, setFolded] = useState(false);
  const editor = useRef<EditorHandle>(null);
  const say = words.language === 'ja' ? CODE_JA : CODE_EN;
  const source = session.source.value ?? STARTERS.bfs(say.comments.bfs);
  const report = session.runner.report.value;
  const isWide = preferences.system.value.screen === 'wide';
  const isBusy = session.testing.value !== null || session.runner.isSlow.value;
  const run = (): void => session.run(source);
  const goToLine = (line: number): void => {
    setFolded(false);
    editor.current?.goToLine(line);
  };
  return (
    <section class="code" aria-label={say.editor} data-folded={(folded && !isWide) || undefined}>
      <div class="code-bar">
        <Button class="primary" onClick={isBusy ? () => session.stop() : run}>
          <Icon shape={isBusy ? Square : Play} />
          {isBusy ? say.stop : say.run}
        </Button>
        <Button class="secondary" onClick={() => notices.attempt(() => session.test(source, say.failureName))}>
          <Icon shape={FlaskConical} />
          {say.test}
        </Button>
        <Starters session={session} say={say} />
        {isWide ? (
          <IconButton
            shape={SlidersHorizontal}
            label={say.settings}
            aria-expanded={drawer.value !== null}
            onClick={() => toggleDrawer(drawer.value ?? 'settings')}
          />
        ) : (
          <IconButton
            shape={folded ? Code : Paintbrush}
            label={folded ? say.showCode : say.showMap}
            onClick={() => setFolded(!folded)}
          />
        )}
      </div>
      <CodeEditor
        text={source}
        label={say.editor}
        error={report?.line ? { line: report.line, text: words.sayAll(report.messages) } : null}
        handle={editor}
        onEdit={(text) => session.edit(text)}
        onRun={run}
      />
      <p id="editor-keys" hidden>
        {say.editorKeys}
      </p>
      <Output session={session} say={say} />
      <ReportView session={session} say={say} goToLine={goToLine} />
      <MistakeFinder session={session} say={say} source={source} />
    </section>
  );
}
