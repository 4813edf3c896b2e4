// The preview, and uploading a picture.

import { boxOf, headers, isStillGone, savedEarly, say, sayGone, uploads, versionOf } from "./box.js";
import { type } from "./typing.js";

const PATIENCE_MS = 15_000;
const STALLED_MS = 60_000;
const WORKING_MS = 200_000; // The server's longest wait for its turn, and then for the picture.
const NO_ANSWER = "The server did not answer. Check your connection, then try again. Your text is still here.";

function refuse(editor, status, answer) {
  if (isStillGone(editor, status)) return sayGone(editor);
  if (!answer.trimStart().startsWith('<div class="notice')) {
    return say(editor, status === 413 ? "This server does not accept a file that large. Upload a smaller copy." : NO_ANSWER);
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
  const { upload: address, mostMb, tooLarge } = editor.querySelector("[type=file]").dataset;
  const megabytes = file.size / 2 ** 20;
  if (megabytes > mostMb) return say(editor, tooLarge.replace("{}", Math.ceil(megabytes * 10) / 10));
  const progress = editor.querySelector(".uploading");
  const [words, bar, cancel] = progress.querySelectorAll("span, progress, button");
  const [xhr, body] = [new XMLHttpRequest(), new FormData()];
  let timer;

  function show(part) {
    words.textContent = part === 1 ? "Preparing the picture…" : `Uploading: ${Math.floor(part * 100)}%`;
    if (part === 1) bar.removeAttribute("value");
    else bar.value = part;
    clearTimeout(timer);
    timer = setTimeout(() => (xhr.abort(), say(editor, NO_ANSWER)), part === 1 ? WORKING_MS : STALLED_MS);
  }

  xhr.upload.onprogress = ({ loaded, total }) => show(loaded / total);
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
    clearTimeout(timer);
    progress.hidden = true;
    uploads.delete(editor);
    savedEarly.delete(editor);
  };
  cancel.onclick = () => xhr.abort();
  uploads.add(editor);
  progress.hidden = false;
  say(editor, "");
  show(0);
  body.set("file", file);
  xhr.open("POST", address);
  for (const [name, value] of Object.entries(headers())) xhr.setRequestHeader(name, value);
  xhr.send(body);
}
