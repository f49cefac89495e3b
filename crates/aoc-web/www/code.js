// The editor itself, which is CodeMirror.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @import { Language } from "./model.js" */

const INVITATION =
  "Paste your Python, JavaScript\nor TypeScript, or drop its folder.\nIt needs no edit.";
const LANGUAGES = {
  python: [python(), indentUnit.of("    ")],
  javascript: javascript({ typescript: true }),
  other: [],
};
const MARKED = Decoration.line({ class: "marked" });

export class Code {
  #language = new Compartment();
  #mark = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {object} owner
   * @param {(length: number) => boolean} owner.allows Is asked whether the text may become this long.
   * @param {(text: string) => void} owner.onEdit
   * @param {() => void} owner.onRun
   */
  constructor(parent, { allows, onEdit, onRun }) {
    const run = () => {
      onRun();
      return true;
    };
    this.extensions = [
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      bracketMatching(),
      history(),
      indentOnInput(),
      lineNumbers(),
      placeholder(INVITATION),
      syntaxHighlighting(classHighlighter),
      this.#language.of([]),
      this.#mark.of([]),
      EditorState.changeFilter.of(({ docChanged, newDoc }) => !docChanged || allows(newDoc.length)),
      EditorView.contentAttributes.of({ id: "solver", "aria-labelledby": "solver-title" }),
      // A dropped file is opened by the page, and not put into the text.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(`${state.doc}`)),
    ];
    this.view = new EditorView({ parent, extensions: this.extensions });
  }

  /**
   * A text other than its own starts a new history for undo.
   * @param {string} text
   * @param {Language} language
   */
  show(text, language) {
    const { view, extensions } = this;
    if (!view.state.doc.eq(view.state.toText(text))) {
      view.setState(EditorState.create({ doc: text, extensions }));
    }
    if (this.#language.get(view.state) !== LANGUAGES[language]) {
      view.dispatch({ effects: this.#language.reconfigure(LANGUAGES[language]) });
    }
  }

  /** @param {number | undefined} number The line to mark and scroll to, counted from 1. */
  mark(number) {
    const startsIn = (/** @type {EditorState} */ { doc }) =>
      number && number <= doc.lines ? [doc.line(number).from] : [];
    const marks = EditorView.decorations.compute(["doc"], (state) =>
      Decoration.set(startsIn(state).map((start) => MARKED.range(start))),
    );
    this.view.dispatch({ effects: this.#mark.reconfigure(marks) });
    // Only the editor scrolls. The page stays where the verdict is.
    const scroller = this.view.scrollDOM;
    for (const start of startsIn(this.view.state)) {
      scroller.scrollTop = this.view.lineBlockAt(start).top - scroller.clientHeight / 2;
    }
  }
}
