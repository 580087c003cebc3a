// The editor. It loads on first use.
import { defaultKeymap, history, historyField, historyKeymap } from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Annotation, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { definitionOf, fromFolders, type Language } from '#languages/registry.ts';
import { HIGHLIGHTER } from './highlight.ts';
import { indentStyle } from './indent.ts';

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
  /** An editor that takes the place of one with the same key carries on with its Undo. */
  undoKey: string | undefined;
  onEdit: (code: string) => void;
  onRun: () => void;
}

const UNDO_FIELDS = { history: historyField };

/** The text and the Undo of each editor that has been closed, by its key. */
const closed = new Map<string, unknown>();

const FROM_OUTSIDE = Annotation.define<true>();

const INDENTS = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      return Decoration.line({ attributes: { style: indentStyle(text) } }).range(from);
    }),
  ),
);

const MODES = fromFolders(
  import.meta.glob<() => Extension>('../../src/languages/*/editor.ts', { import: 'default' }),
  'editor.ts',
);

/** Loads what the editor needs for this language, and gives the function that opens it. */
export async function editorFor(language: Language): Promise<(options: Options) => Editor> {
  const mode = await MODES[language]();
  const unit = indentUnit.of(' '.repeat(definitionOf(language).indent));
  return (options) => openEditor([mode(), unit], options);
}

function openEditor(mode: Extension, options: Options): Editor {
  const { parent, code, label, undoKey, onEdit, onRun } = options;
  function run(): boolean {
    onRun();
    return true;
  }
  const extensions = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    mode,
    syntaxHighlighting(HIGHLIGHTER),
    EditorView.lineWrapping,
    INDENTS,
    EditorView.contentAttributes.of({ 'aria-label': label }),
    keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((change) => change.annotation(FROM_OUTSIDE)))
        onEdit(state.doc.toString());
    }),
  ];
  const earlier = undoKey && closed.get(undoKey);
  const view = new EditorView({
    parent,
    state: earlier
      ? EditorState.fromJSON(earlier, { extensions }, UNDO_FIELDS)
      : EditorState.create({ doc: code, extensions }),
  });
  const editor: Editor = {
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
    destroy() {
      if (undoKey) closed.set(undoKey, view.state.toJSON(UNDO_FIELDS));
      view.destroy();
    },
  };
  editor.show(code);
  return editor;
}
