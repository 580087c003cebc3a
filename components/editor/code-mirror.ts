// The editor. It loads on first use.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Annotation, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Language } from '#sandbox/languages.ts';
import { HIGHLIGHTER } from './highlight.ts';

export interface Editor {
  show: (code: string) => void;
  /** Takes the focus, with the caret at this point of the screen, or after this many characters. */
  focus: (at: { x: number; y: number } | number | null) => void;
  destroy: () => void;
}

interface Options {
  parent: HTMLElement;
  code: string;
  label: string;
  onEdit: (code: string) => void;
  onRun: () => void;
}

const FROM_OUTSIDE = Annotation.define<true>();

const MODES = {
  js: () => import('./modes/js.ts'),
  python: () => import('./modes/python.ts'),
  java: () => import('./modes/java.ts'),
};

/** Loads what the editor needs for this language, and gives the function that opens it. */
export async function editorFor(language: Language): Promise<(options: Options) => Editor> {
  const { mode } = await MODES[language]();
  return (options) => openEditor([mode, indentUnit.of(language === 'js' ? '  ' : '    ')], options);
}

/** Tab is left alone, so that it always leads out of the editor. */
function openEditor(mode: Extension, { parent, code, label, onEdit, onRun }: Options): Editor {
  function run(): boolean {
    onRun();
    return true;
  }
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      mode,
      syntaxHighlighting(HIGHLIGHTER),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label }),
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.annotation(FROM_OUTSIDE)))
          onEdit(state.doc.toString());
      }),
    ],
  });
  return {
    focus(at) {
      if (at !== null)
        view.dispatch({
          selection: { anchor: typeof at === 'number' ? at : view.posAtCoords(at, false) },
        });
      view.focus();
    },
    show(insert) {
      if (insert === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: FROM_OUTSIDE.of(true),
      });
    },
    destroy: () => view.destroy(),
  };
}
