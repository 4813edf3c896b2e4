// The Markdown box: buttons, a preview, pictures, links as you type, and text that is never lost.

import { boxOf, editorOf, editors, explainPictures, hold, isChanged, say, uploads } from "./editor/box.js";
import { choose, closeList, highlight, listOf, openLink, suggest } from "./editor/links.js";
import { upload, view } from "./editor/server.js";
import { selected, startLines, surround, type } from "./editor/typing.js";
import { keep, recover, revert } from "./editor/unsaved.js";

const TOOLS = {
  bold: (box) => surround(box, "**", "bold words"),
  italic: (box) => surround(box, "*", "italic words"),
  heading: (box) => startLines(box, "## ", /^#+ /),
  list: (box) => startLines(box, "- ", /^[-*] /),
  link(box) {
    const { from, to, words } = selected(box);
    type(box, `[[${words}]]`, from, to);
    box.setSelectionRange(box.selectionEnd - 2, box.selectionEnd - 2);
    suggest(editorOf(box));
  },
  picture: (box) => uploads.has(editorOf(box)) || editorOf(box).querySelector("[type=file]").click(),
};

addEventListener("keydown", (event) => {
  const editor = event.target.matches?.("textarea") && editorOf(event.target);
  if (!editor || event.isComposing) return;
  const tool = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && { b: TOOLS.bold, i: TOOLS.italic }[event.key];
  const list = listOf(editor);
  const option = !list.hidden && list.querySelector("[aria-selected=true]");
  // On a slow line the list may still be for fewer letters, and its first page the wrong one.
  const pick = () => list.dataset.typed === openLink(event.target)?.name && choose(editor, option);
  const act = tool || (option && {
    ArrowDown: () => highlight(editor, option.nextElementSibling ?? list.firstElementChild),
    ArrowUp: () => highlight(editor, option.previousElementSibling ?? list.lastElementChild),
    Enter: pick,
    Tab: pick,
    Escape: () => closeList(editor),
  }[event.key]);
  if (!act) return /^(Arrow|Home|End|Page)/.test(event.key) && closeList(editor);
  event.preventDefault();
  event.stopPropagation();
  act(event.target);
}, true);

addEventListener("input", ({ target }) => {
  const editor = target.matches("textarea") && editorOf(target);
  if (!editor) return;
  hold(editor);
  keep(editor);
  explainPictures(editor);
  suggest(editor);
  const [length, most] = [[...target.value].length, Number(editor.dataset.most)];
  say(editor, length > most ? `This text has ${length.toLocaleString("en")} characters. The limit is ${most.toLocaleString("en")}.` : "");
});

addEventListener("change", ({ target }) => {
  if (!target.matches(".editor [type=file]") || !target.files.length) return;
  upload(editorOf(target), target.files[0]);
  target.value = ""; // So that the same file can be chosen again.
});

addEventListener("paste", (event) => {
  const editor = editorOf(event.target);
  const { files, types } = event.clipboardData;
  // A word processor puts a picture of the copied text beside the text.
  if (!editor?.querySelector("[type=file]") || !files.length || types.includes("text/plain") || uploads.has(editor)) return;
  event.preventDefault();
  upload(editor, files[0]);
});

// The box keeps the focus, so a phone keeps its keyboard open.
addEventListener("mousedown", (event) => event.target.closest(".editor :is(.formatting, .suggestions)") && event.preventDefault());
addEventListener("focusin", ({ target }) => editorOf(target) && hold(editorOf(target)));
addEventListener("focusout", ({ target, relatedTarget }) => {
  if (target.matches(".editor textarea") && !relatedTarget?.matches("[data-tool]")) closeList(editorOf(target));
});
addEventListener("invalid", ({ target }) => editorOf(target) && view(editorOf(target), "write"), true);

addEventListener("click", (event) => {
  const { target } = event;
  const leaver = target.closest("[data-discard], [data-revert]");
  if (leaver) {
    const dropped = editorOf(leaver) ? [editorOf(leaver)] : editors(leaver.closest("form") ?? document);
    if (dropped.some(isChanged) && !confirm("Discard the text that you have not saved?")) {
      event.preventDefault();
      return event.stopPropagation();
    }
    return dropped.forEach(revert);
  }
  const editor = editorOf(target);
  if (!editor) return;
  hold(editor);
  const { tool, view: which, link } = target.closest("[data-tool], [data-view], [data-link]")?.dataset ?? {};
  if (link) return choose(editor, target.closest("[data-link]"));
  closeList(editor);
  if (tool) TOOLS[tool](boxOf(editor));
  if (which) view(editor, which);
}, true);

editors().forEach(recover);
for (const swapped of ["morphed", "htmx:afterSwap"]) addEventListener(swapped, () => editors().forEach(recover));
