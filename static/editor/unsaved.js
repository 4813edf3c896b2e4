// Keeping text that is not saved yet, through refreshes, refusals and leaving the page.

import { boxOf, editors, explainPictures, hold, isChanged, isStillGone, savedEarly, say, sayGone, uploads, versionOf } from "./box.js";
import { view } from "./server.js";

const unkept = new Set(); // Editors whose text the browser would not store.
const met = new WeakSet();

function stored(editor, use) {
  try {
    return editor.dataset.draft ? use(`draft ${editor.dataset.draft}`) : null;
  } catch {
    unkept.add(editor);
  }
}

function forget(editor) {
  stored(editor, (key) => localStorage.removeItem(key));
  unkept.delete(editor);
}

export function keep(editor) {
  if (!isChanged(editor)) return forget(editor);
  const draft = { text: boxOf(editor).value, version: versionOf(editor)?.value };
  stored(editor, (key) => localStorage.setItem(key, JSON.stringify(draft)));
}

// Only when it first appears. Later, what is stored may be what another tab is typing.
export function recover(editor) {
  if (met.has(editor)) return;
  met.add(editor);
  const [box, version] = [boxOf(editor), versionOf(editor)];
  const draft = stored(editor, (key) => JSON.parse(localStorage.getItem(key)));
  if (!draft) return;
  if (draft.text.trim() === box.defaultValue.trim()) return forget(editor);
  hold(editor);
  box.value = draft.text;
  explainPictures(editor);
  if (version) [version.dataset.latest, version.value] = [version.value, draft.version];
  editor.querySelector(".recovered").hidden = false;
  unfold(editor);
}

function unfold(editor) {
  for (let fold = editor; (fold = fold.parentElement.closest("details")); ) fold.open = true;
}

export function revert(editor) {
  const [box, version] = [boxOf(editor), versionOf(editor)];
  delete editor.dataset.gone;
  box.value = box.defaultValue;
  explainPictures(editor);
  if (version?.dataset.latest !== undefined) version.value = version.dataset.latest;
  editor.querySelector(".recovered").hidden = true;
  say(editor, "");
  view(editor, "write");
  forget(editor);
}

const sent = new WeakMap(); // For each request: its editors, with the text that it carries.

addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post" || !elt.matches("form")) return;
  sent.set(xhr, editors(elt).map((each) => [each, requestConfig.formData.get(boxOf(each).name)]));
});

addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  if (xhr.status >= 300) return;
  for (const [editor, text] of sent.get(xhr) ?? []) {
    // What was typed while the answer was on its way is still unsaved.
    if (text?.replaceAll("\r\n", "\n") !== boxOf(editor).value) continue;
    forget(editor);
    editor.removeAttribute("data-still");
  }
});

addEventListener("submit", (event) => {
  const waiting = editors(event.target).find((each) => uploads.has(each));
  if (!waiting) return;
  event.preventDefault();
  event.stopPropagation();
  savedEarly.add(waiting);
  say(waiting, "Wait until the picture has been uploaded, then save.");
}, true);

addEventListener("beforeunload", (event) => {
  if (uploads.size || [...unkept].some((each) => each.isConnected && isChanged(each))) event.preventDefault();
});

// No other page could show the text again, so this one stays.
addEventListener("gone", (event) => {
  for (const editor of editors().filter(isChanged)) {
    event.preventDefault();
    editor.dataset.gone = "";
    unfold(editor);
    view(editor, "write");
    sayGone(editor);
  }
});

addEventListener("htmx:afterRequest", ({ detail: { elt, successful, xhr } }) => {
  for (const [editor] of sent.get(xhr) ?? []) if (isStillGone(editor, xhr.status)) sayGone(editor);
  if (elt.id !== "page" || !successful || xhr.status >= 400) return;
  for (const editor of document.querySelectorAll(".editor[data-gone]")) {
    delete editor.dataset.gone;
    say(editor, "");
  }
});
