// Typing Markdown for the writer.

import { editorOf } from "./box.js";

export function type(box, text, from = box.selectionStart, to = box.selectionEnd) {
  box.focus();
  box.setSelectionRange(from, to);
  // Only this way of typing joins the browser's own undo.
  if (document.activeElement === box && document.execCommand("insertText", false, text)) return;
  box.setRangeText(text, from, to, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function selected(box) {
  const words = box.value.slice(box.selectionStart, box.selectionEnd);
  const from = box.selectionEnd - words.trimStart().length;
  return { from, to: from + words.trim().length, words: words.trim() };
}

export function surround(box, mark, sample) {
  const { from, to, words } = selected(box);
  const stars = Math.min(box.value.slice(0, from).match(/\**$/)[0].length, box.value.slice(to).match(/^\**/)[0].length);
  if (words && (stars === mark.length || stars === 3)) {
    type(box, words, from - mark.length, to + mark.length);
    return box.setSelectionRange(from - mark.length, to - mark.length);
  }
  // Emphasis ends with its paragraph, so each line gets its own.
  const marked = (words || sample).replace(/^(\s*(?:#+ |- |> |\d+\. )?)(.*\S)/gm, `$1${mark}$2${mark}`);
  type(box, marked, from, to);
  if (marked === mark + (words || sample) + mark) box.setSelectionRange(from + mark.length, from + marked.length - mark.length);
}

export function startLines(box, mark, marked) {
  const from = box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
  const to = `${box.value}\n`.indexOf("\n", Math.max(selected(box).to, from));
  const lines = box.value.slice(from, to).split("\n");
  const isOn = marked.test(lines[0]);
  const restart = (line) => (isOn || (!line && lines.length > 1) ? "" : mark) + line.replace(/^(#+|[-*]) /, "");
  type(box, lines.map(restart).join("\n"), from, to);
}

// Enter carries a list on, and ends it on an empty item. Phones send no key for it.
addEventListener("beforeinput", (event) => {
  const box = event.target;
  if (event.inputType !== "insertLineBreak" || !editorOf(box) || box.selectionStart !== box.selectionEnd) return;
  const [line, mark, words] = box.value.slice(0, box.selectionStart).match(/(?:^|\n)([-*] |\d+\. )(.*)$/) ?? [];
  if (!line) return;
  event.preventDefault();
  if (words) type(box, `\n${mark.replace(/\d+/, (number) => Number(number) + 1)}`);
  else type(box, "\n", box.selectionStart - mark.length);
});
