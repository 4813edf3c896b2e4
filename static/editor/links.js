// Suggestions for a link, as its name is typed.

import { boxOf, headers, make } from "./box.js";
import { type } from "./typing.js";

const PAUSE_MS = 120;

export const listOf = (editor) => editor.querySelector("[role=listbox]");
let pause;
let asked = 0;

// The name that the caret is in, and the rest of its link if that is closed already.
export function openLink({ value, selectionStart: at, selectionEnd }) {
  const typed = at === selectionEnd && value.slice(Math.max(at - 102, 0), at).match(/\[\[([^[\]|\n]*)$/);
  if (!typed) return null;
  const [rest = "", words = ""] = value.slice(at).match(/^[^[\]|\n]*(\|[^[\]\n]*)?\]\]/) ?? [];
  return { name: typed[1], words, from: at - typed[0].length, to: at + rest.length };
}

export function closeList(editor) {
  clearTimeout(pause);
  asked += 1;
  listOf(editor).hidden = true;
  boxOf(editor).removeAttribute("aria-activedescendant");
}

export function suggest(editor) {
  const link = openLink(boxOf(editor));
  if (!link) return closeList(editor);
  const turn = ++asked;
  clearTimeout(pause);
  pause = setTimeout(async () => {
    const address = `${editor.dataset.links}?${new URLSearchParams({ q: link.name })}`;
    const answer = await fetch(address, { headers: headers() }).then((each) => each.json()).catch(() => null);
    if (turn === asked) offer(editor, answer?.pages ?? [], link.name);
  }, PAUSE_MS);
}

function offer(editor, pages, typed) {
  const list = listOf(editor);
  editor.querySelector("[role=status]").textContent = `Matching pages: ${pages.length}.`;
  if (!pages.length) return closeList(editor);
  list.replaceChildren(...pages.map(({ name, hint, link }, at) => {
    const option = make("div", { id: `${list.id}-${at}` });
    option.setAttribute("role", "option");
    option.dataset.link = link;
    option.append(make("span", { className: "name", textContent: name }), " ", make("span", { className: "hint", textContent: hint }));
    return option;
  }));
  list.dataset.typed = typed;
  list.hidden = false;
  list.style.top = `${belowCaret(boxOf(editor))}px`;
  highlight(editor, list.firstElementChild);
  list.scrollIntoView({ block: "nearest" });
}

// A box cannot say where its caret is, so this measures a copy of the text before it.
function belowCaret(box) {
  const copy = make("div", { className: "copy", textContent: `${box.value.slice(0, box.selectionStart)}.` });
  copy.style.width = `${box.clientWidth}px`;
  box.after(copy);
  const bottom = copy.offsetHeight - box.scrollTop;
  copy.remove();
  return Math.min(bottom, box.offsetHeight);
}

export function highlight(editor, option) {
  for (const each of listOf(editor).children) each.setAttribute("aria-selected", each === option);
  boxOf(editor).setAttribute("aria-activedescendant", option.id);
}

export function choose(editor, option) {
  const link = openLink(boxOf(editor));
  if (link) type(boxOf(editor), `${option.dataset.link.slice(0, -2)}${link.words}]]`, link.from, link.to);
  closeList(editor);
}
