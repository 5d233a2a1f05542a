import { autocompletion, type CompletionSource, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Extension, Prec } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Ref, VNode } from 'preact';
import { useEffect, useImperativeHandle, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CODE_LENGTH } from '../../grid/document.ts';

const PROBLEM_MEMBERS = ['start', 'isGoal', 'next', 'estimate', 'point'];
/** Marks a change that the user did not type. */
const fromOutside = Annotation.define<boolean>();

export interface EditorHandle {
  goToLine(line: number): void;
}

interface Props {
  readonly text: string;
  readonly label: string;
  readonly error: { readonly line: number; readonly text: string } | null;
  readonly handle: Ref<EditorHandle>;
  onEdit(text: string): void;
  onRun(): void;
}

const completeProblem: CompletionSource = (context) => {
  const typed = context.matchBefore(/\bproblem\.\w*/);
  const options = PROBLEM_MEMBERS.map((label) => ({ label, type: label === 'start' ? 'property' : 'method' }));
  return typed && { from: typed.from + 'problem.'.length, options, validFor: /^\w*$/ };
};

function extensionsFor(props: { readonly current: Props }): Extension {
  const run = (): boolean => {
    props.current.onRun();
    return true;
  };
  return [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    highlightActiveLine(),
    javascript(),
    javascriptLanguage.data.of({ autocomplete: completeProblem }),
    syntaxHighlighting(classHighlighter),
    Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= MAX_CODE_LENGTH),
    EditorView.contentAttributes.of(() => ({
      'aria-label': props.current.label,
      'aria-describedby': 'editor-keys',
      tabindex: '0',
    })),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged && !transactions.some((one) => one.annotation(fromOutside)))
        props.current.onEdit(state.doc.toString());
    }),
  ];
}

/** Kept while the tab is away, with its undo history. */
let kept: { view: EditorView; props: { current: Props } } | null = null;

function lineAt({ state: { doc } }: EditorView, line: number): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return { from: from + Math.max(0, text.search(/\S/)), to };
}

export function CodeEditor(props: Props): VNode {
  const { text, error, handle } = props;
  const parent = useRef<HTMLDivElement>(null);
  if (!kept) {
    const latest = { current: props };
    kept = { props: latest, view: new EditorView({ doc: text, extensions: extensionsFor(latest) }) };
  }
  const { view } = kept;
  kept.props.current = props;
  useLayoutEffect(() => parent.current?.append(view.dom), []);
  useLayoutEffect(() => {
    if (view.state.toText(text).eq(view.state.doc)) return;
    const annotations = [fromOutside.of(true), isolateHistory.of('full')];
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
  }, [text]);
  useEffect(() => {
    const marks = error ? [{ ...lineAt(view, error.line), severity: 'error' as const, message: error.text }] : [];
    view.dispatch(setDiagnostics(view.state, marks), {
      effects: marks.map(({ from }) => EditorView.scrollIntoView(from)),
    });
  }, [error?.line, error?.text]);
  useImperativeHandle(handle, () => ({
    goToLine(line): void {
      view.dispatch({ selection: { anchor: lineAt(view, line).from }, scrollIntoView: true });
      view.focus();
    },
  }));
  return <div class="code-editor" ref={parent} />;
}
