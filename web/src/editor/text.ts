// The lesson's text, in CodeMirror.

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, indentService, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  type ViewUpdate,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { byId } from "../dom";
import { complete, indentation, pathAt } from "./completion";

/** The keys whose texts may show a picture. */
const PROSE_KEYS = ["say", "after", "hints", "mistakes", "text", "reply"];

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)", fontWeight: "600" },
  { tag: tags.comment, color: "var(--dim)", fontStyle: "italic" },
  { tag: [tags.labelName, tags.typeName, tags.special(tags.string)], color: "var(--blue)" },
]);

const underline = (colour: string): Record<string, string> => ({
  backgroundImage: "none",
  backgroundColor: `color-mix(in srgb, ${colour} 10%, transparent)`,
  textDecoration: `underline wavy ${colour}`,
  textDecorationSkipInk: "none",
});
const PANEL = { color: "var(--ink)", background: "var(--paper)", borderColor: "var(--edge)" };
const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "0.875rem" },
  // A phone zooms in on smaller letters.
  "@media (pointer: coarse)": { ".cm-content": { fontSize: "1rem" } },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { color: "var(--dim)", background: "var(--paper)", border: "none" },
  ".cm-activeLine": { background: "#8881" },
  ".cm-lintRange-error": underline("var(--error-mark)"),
  ".cm-lintRange-warning": underline("var(--warning-mark)"),
  ".cm-tooltip": { ...PANEL, maxWidth: "min(30rem, 90vw)" },
  ".cm-diagnostic-error": { borderColor: "var(--error-mark)" },
  ".cm-diagnostic-warning": { borderColor: "var(--warning-mark)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    color: "var(--on-accent)",
    background: "var(--accent)",
  },
  ".cm-panels, .cm-button, .cm-textfield": PANEL,
  ".cm-panel.cm-search [name=close]": { color: "var(--ink)" },
  ".cm-panel.cm-search :is(label, input, button)": { fontSize: "inherit" },
  ".cm-searchMatch": { background: "#fc04" },
});

/** Indentation has a meaning, so the rest of a long line stays under its start. */
function hangingIndents({ viewport, state }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const { from, text } = state.doc.lineAt(at);
    const lead = /^[ -]{0,16}/.exec(text)?.[0] ?? "";
    const width = `${lead.length + 2}ch`;
    const style = `padding-left: calc(6px + ${width}); text-indent: -${width}`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
}

export class LessonText {
  readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(onUpdate: (update: ViewUpdate) => void) {
    this.extensions = [
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      history(),
      yaml(),
      // The language's own indentation goes astray while the YAML is broken.
      indentService.of(indentation),
      syntaxHighlighting(COLOURS),
      search({ top: true }),
      autocompletion({
        override: [complete],
        icons: false,
        activateOnCompletion: (): true => true,
      }),
      // Tab has no binding, so that it leaves the text.
      keymap.of([
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        { key: "F8", run: nextDiagnostic },
      ]),
      THEME,
      EditorView.lineWrapping,
      EditorView.decorations.of(hangingIndents),
      EditorView.contentAttributes.of({ "aria-label": "The lesson, in YAML", tabindex: "0" }),
      EditorView.updateListener.of(onUpdate),
    ];
    // In a shadow root, CodeMirror adds no style element, which the page's policy would refuse.
    const root = byId("text").attachShadow({ mode: "open" });
    this.view = new EditorView({ parent: root, root });
    // The list of faults grows into the text, and must not cover the line that is being typed.
    new ResizeObserver((): void => {
      if (this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
    }).observe(root.host);
  }

  /** Undo does not lead back into another lesson. */
  load(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.view.dispatch({ scrollIntoView: true });
  }

  cursor(): number {
    return this.view.state.selection.main.head;
  }

  lineOf(at: number): number {
    return this.view.state.doc.lineAt(at).number;
  }

  moveTo(at: number): void {
    const effects = EditorView.scrollIntoView(at, { y: "center" });
    this.view.dispatch({ selection: { anchor: at }, effects });
  }

  mark(diagnostics: Diagnostic[]): void {
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  isInProse(): boolean {
    const path = pathAt(this.view.state.doc, this.cursor());
    return path[0] === "steps" && path.some((key): boolean => PROSE_KEYS.includes(key));
  }

  /** Puts all three in at the cursor, and selects the middle one to be typed over. */
  insert(before: string, middle: string, after: string): void {
    const from = this.cursor();
    const anchor = from + before.length;
    this.view.dispatch({
      changes: { from, insert: before + middle + after },
      selection: { anchor, head: anchor + middle.length },
      scrollIntoView: true,
    });
    this.view.focus();
  }
}
