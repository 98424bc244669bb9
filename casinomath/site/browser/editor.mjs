// CodeMirror, set up for a few lines of Python. Colours come from the page's stylesheet.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The same class names as the static listing has.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.special(tags.string)], class: "s" },
  { tag: tags.number, class: "mi" },
  { tag: tags.comment, class: "c1" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "nf" },
]);

export function createEditor(source, { onRun, onChange }) {
  const run = () => {
    onRun();
    return true;
  };
  const runKeys = ["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run }));
  const view = new EditorView({
    doc: source,
    extensions: [
      keymap.of([...runKeys, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
      [python(), indentUnit.of("    "), syntaxHighlighting(colours), autocompletion({ activateOnTyping: false })],
      EditorView.contentAttributes.of({
        "aria-label": "Python code. Shift and Enter runs it. Escape, then Tab, leaves the editor.",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
    ],
  });
  return {
    node: view.dom,
    text: () => view.state.doc.toString(),
    replace: (text) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } }),
    focus(point) {
      if (point) view.dispatch({ selection: { anchor: view.posAtCoords(point, false) } });
      view.focus();
    },
  };
}
