// The editor: CodeMirror in front of a textarea, which the page reads and writes as it does any other field.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { goLanguage } from "@codemirror/lang-go";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, RangeSet } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";

/**
 * @typedef {object} View What package browser asks to be shown.
 * @property {string} Label
 * @property {string} Description The ID of the element that says how to leave the editor.
 * @property {string} Language
 * @property {number} Running The line that the recording is at, or 0.
 * @property {number[] | null} Blamed The line of each finding.
 * @property {Record<number, number> | null} Shares The percentage of the time on some lines.
 */

const LANGUAGES = new Map([
  ["Python", pythonLanguage], ["JavaScript", javascriptLanguage], ["Java", javaLanguage],
  ["C++", cppLanguage], ["Go", goLanguage],
]);

// The site's policy forbids the style element that CodeMirror would add, but not a sheet that is made by script.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
StyleModule.mount = (_root, modules) =>
  sheet.replaceSync([modules].flat().map((module) => module.getRules()).join("\n"));

const [languagePart, labelPart, marksPart] = [new Compartment(), new Compartment(), new Compartment()];

/** @type {HTMLTextAreaElement} */
let field;
/** @type {EditorView | undefined} */
let editor;
/** @type {View | undefined} */
let shown;

/** @param {import("@codemirror/view").ViewUpdate} update */
function copyToField(update) {
  const text = update.state.doc.toString();
  if (!update.docChanged || text === field.value) return;
  field.value = text;
  // The page answers by showing the editor again, which may not happen inside an update.
  queueMicrotask(() => field.dispatchEvent(new Event("input", { bubbles: true })));
}

/** @returns {boolean} */
function pressRun() {
  field.form?.requestSubmit();
  return true;
}

/** @param {string} text */
const stateOf = (text) => EditorState.create({
  doc: text,
  extensions: [
    lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    "),
    syntaxHighlighting(classHighlighter),
    keymap.of([{ key: "Mod-Enter", run: pressRun }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.updateListener.of(copyToField),
    languagePart.of([]), labelPart.of([]), marksPart.of([]),
  ],
});

/** A Note stands beside a line: the number of a finding, or a share of the time. */
class Note extends GutterMarker {
  /** @param {string} text @param {string} className */
  constructor(text, className) {
    super();
    this.text = text;
    this.className = className;
  }

  toDOM() {
    return Object.assign(document.createElement("span"), { textContent: this.text, className: this.className });
  }
}

/** @param {View} view @param {import("@codemirror/state").Text} doc */
function marksOf(view, doc) {
  /** @type {{line: number, attributes: Record<string, string>, note?: Note}[]} */
  const marks = [{ line: view.Running, attributes: { class: "running" } }];
  for (const [at, line] of (view.Blamed ?? []).entries()) {
    const hasShare = line in (view.Shares ?? {}); // The gutter has room for one note.
    const note = hasShare ? undefined : new Note(String(at + 1), "note-finding");
    marks.push({ line, attributes: { class: "blamed" }, note });
  }
  for (const [line, share] of Object.entries(view.Shares ?? {})) {
    const attributes = { class: "timed", style: `--share: ${share}%` };
    marks.push({ line: Number(line), attributes, note: new Note(`${share}%`, "note-share") });
  }
  const placed = marks.filter(({ line }) => line >= 1 && line <= doc.lines);
  const lines = placed.map(({ line, attributes }) => Decoration.line({ attributes }).range(doc.line(line).from));
  const notes = placed.flatMap(({ line, note }) => note?.range(doc.line(line).from) ?? []);
  // The marks are of this text alone, and the page takes them away just after an edit.
  return [
    EditorView.decorations.compute(["doc"], (state) => Decoration.set(state.doc === doc ? lines : [], true)),
    gutter({ class: "notes", markers: ({ state }) => RangeSet.of(state.doc === doc ? notes : [], true) }),
  ];
}

/** keepInView scrolls the editor, and never the page round it. @param {EditorView} view @param {number} line */
function keepInView(view, line) {
  if (line < 1 || line > view.state.doc.lines) return;
  const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom > scrollTop + clientHeight - 16) view.scrollDOM.scrollTop = top - clientHeight / 2;
}

/**
 * showEditor brings the editor up to date with its field and its marks. It is called after every drawing.
 * @param {HTMLTextAreaElement} textarea
 * @param {HTMLElement} place
 * @param {string} encoded A View, as JSON.
 */
export function showEditor(textarea, place, encoded) {
  field = textarea;
  editor ??= new EditorView({ state: stateOf(field.value) });
  if (editor.state.doc.toString() !== field.value) {
    editor.setState(stateOf(field.value)); // Undo does not lead back into another program.
    shown = undefined;
  }
  if (editor.dom.parentNode !== place) place.append(editor.dom);
  /** @type {View} */
  const view = JSON.parse(encoded);
  if (JSON.stringify(view) !== JSON.stringify(shown)) {
    const attributes = { "aria-label": view.Label, "aria-describedby": view.Description, id: "editor", tabindex: "0" };
    editor.dispatch({
      effects: [
        languagePart.reconfigure(LANGUAGES.get(view.Language) ?? []),
        labelPart.reconfigure(EditorView.contentAttributes.of(attributes)),
        marksPart.reconfigure(marksOf(view, editor.state.doc)),
      ],
    });
    keepInView(editor, view.Running || (view.Blamed?.[0] ?? 0));
    shown = view;
  }
  if (document.activeElement === field) { // Someone has begun typing before the editor came.
    editor.dispatch({ selection: { anchor: field.selectionStart, head: field.selectionEnd } });
    editor.focus();
  }
}
