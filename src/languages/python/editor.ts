import { indentLess, indentMore } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, type Command } from '@codemirror/view';

/**
 * Tab leads out of the editor. But Python cannot do without indenting, so there it indents a
 * selection or the start of a line, once the reader has typed or clicked.
 */
function tabIndents(): Extension {
  let isWorking = false;
  const ifIndenting =
    (command: Command): Command =>
    (view) => {
      const { empty, head } = view.state.selection.main;
      const before = view.state.sliceDoc(view.state.doc.lineAt(head).from, head);
      return isWorking && (!empty || before.trim() === '') && command(view);
    };
  return [
    keymap.of([{ key: 'Tab', run: ifIndenting(indentMore), shift: ifIndenting(indentLess) }]),
    EditorView.domEventObservers({
      keydown: ({ key }) => void (isWorking ||= !/^(Tab|Shift)$/.test(key)),
      pointerdown: () => void (isWorking = true),
      blur: () => void (isWorking = false),
    }),
    EditorView.contentAttributes.of({
      'aria-description':
        'Tab indents at the start of a line. To leave, press Escape and then Tab.',
    }),
  ];
}

export default (): Extension => [pythonLanguage, tabIndents()];
