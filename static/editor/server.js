// The preview, and uploading a picture.

import { REFUSED_BY_PROXY, showProgress, whyTooLarge } from "../upload-progress.js";
import { boxOf, headers, isStillGone, savedEarly, say, sayGone, uploads, versionOf } from "./box.js";
import { type } from "./typing.js";

const PATIENCE_MS = 15_000;
const NO_ANSWER = "The server did not answer. Check your connection, then try again. Your text is still here.";

function refuse(editor, status, answer) {
  if (isStillGone(editor, status)) return sayGone(editor);
  if (!answer.trimStart().startsWith('<div class="notice')) {
    return say(editor, status === 413 ? REFUSED_BY_PROXY : NO_ANSWER);
  }
  document.querySelector("#notice").innerHTML = answer;
}

export async function view(editor, which) {
  const [writing, previewed] = editor.querySelectorAll(".writing, .previewed");
  editor.dataset.showing = which;
  if (which === "preview") {
    const body = new URLSearchParams({ text: boxOf(editor).value, version: versionOf(editor)?.value ?? "", part: editor.dataset.part });
    if (editor.querySelector("[type=file]")) body.set("has_pictures", "on");
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE_MS);
    editor.setAttribute("aria-busy", true);
    try {
      const answer = await fetch(editor.dataset.preview, { method: "POST", body, headers: headers(), signal: giveUp.signal });
      const html = await answer.text();
      if (!answer.ok) return refuse(editor, answer.status, html);
      previewed.innerHTML = html;
    } catch {
      return say(editor, NO_ANSWER);
    } finally {
      editor.removeAttribute("aria-busy");
    }
    if (editor.dataset.showing !== which) return;
    for (const link of previewed.querySelectorAll("a")) link.target = "_blank";
    say(editor, "");
  }
  [writing.hidden, previewed.hidden] = [which === "preview", which !== "preview"];
  for (const button of editor.querySelectorAll("[data-view]")) button.setAttribute("aria-pressed", button.dataset.view === which);
}

export function upload(editor, file) {
  const { dataset } = editor.querySelector("[type=file]");
  const why = whyTooLarge(file, dataset);
  if (why) return say(editor, why);
  const [xhr, body] = [new XMLHttpRequest(), new FormData()];

  xhr.onerror = () => say(editor, NO_ANSWER);
  xhr.onload = () => {
    if (xhr.status !== 200) return refuse(editor, xhr.status, xhr.responseText);
    view(editor, "write");
    const box = boxOf(editor);
    const at = `${box.value}\n`.indexOf("\n", box.selectionEnd); // After the line, never within a word.
    const gap = box.value.slice(0, at).trim() ? "\n\n" : "";
    type(box, `${gap}![Picture](${JSON.parse(xhr.responseText).address})\n`, at, at);
    editor.querySelector("[role=status]").textContent = "The picture is in the text.";
    if (savedEarly.has(editor)) say(editor, "The picture is uploaded. Your text is not saved yet: save it now.");
  };
  xhr.onloadend = () => {
    uploads.delete(editor);
    savedEarly.delete(editor);
  };
  uploads.add(editor);
  say(editor, "");
  showProgress(xhr, editor.querySelector(".uploading"), () => say(editor, NO_ANSWER));
  body.set("file", file);
  xhr.open("POST", dataset.upload);
  for (const [name, value] of Object.entries(headers())) xhr.setRequestHeader(name, value);
  xhr.send(body);
}
