// The Markdown box: buttons, a preview, pictures, links as you type, and text that is never lost.

const PAUSE_MS = 120;
const PATIENCE_MS = 15_000;
const STALLED_MS = 60_000;
const WORKING_MS = 200_000; // The server's longest wait for its turn, and then for the picture.
const NO_ANSWER = "The server did not answer. Check your connection, then try again. Your text is still here.";
const GONE = "This page was hidden or deleted, or you can no longer edit it. Your text is not saved. Copy it before you leave.";

const editors = (within = document) => [...within.querySelectorAll(".editor")];
const editorOf = (node) => node.closest?.(".editor");
const boxOf = (editor) => editor.querySelector("textarea");
const versionOf = (editor) => editor.querySelector("[name=version]");
const isChanged = (editor) => boxOf(editor).value !== boxOf(editor).defaultValue;
const say = (editor, words) => (editor.querySelector("[role=alert]").textContent = "gone" in editor.dataset ? GONE : words);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// A live refresh leaves alone an editor that is in use, so its text and its version stay a pair.
const hold = (editor) => editor.toggleAttribute("data-still", true);

function explainPictures(editor) {
  editor.querySelector(".picture-hint")?.toggleAttribute("hidden", !boxOf(editor).value.includes("](picture:"));
}

// Unsaved text

const unkept = new Set(); // Editors whose text the browser would not store.
const met = new WeakSet();
const uploads = new Set();
const savedEarly = new WeakSet(); // Editors whose Save was tapped during an upload.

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

function keep(editor) {
  if (!isChanged(editor)) return forget(editor);
  const draft = { text: boxOf(editor).value, version: versionOf(editor)?.value };
  stored(editor, (key) => localStorage.setItem(key, JSON.stringify(draft)));
}

// Only when it first appears. Later, what is stored may be what another tab is typing.
function recover(editor) {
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

function revert(editor) {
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

// The editor's own message says more than the server's refusal, so it is the only one.
function sayGone(editor) {
  document.querySelector("#notice").replaceChildren();
  say(editor, GONE);
  editor.querySelector("[role=alert]").scrollIntoView({ block: "nearest" });
}

const isStillGone = (editor, status) => "gone" in editor.dataset && [403, 404].includes(status);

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

// Typing for the writer

function type(box, text, from = box.selectionStart, to = box.selectionEnd) {
  box.focus();
  box.setSelectionRange(from, to);
  // Only this way of typing joins the browser's own undo.
  if (document.activeElement === box && document.execCommand("insertText", false, text)) return;
  box.setRangeText(text, from, to, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function selected(box) {
  const words = box.value.slice(box.selectionStart, box.selectionEnd);
  const from = box.selectionEnd - words.trimStart().length;
  return { from, to: from + words.trim().length, words: words.trim() };
}

function surround(box, mark, sample) {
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

function startLines(box, mark, marked) {
  const from = box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
  const to = `${box.value}\n`.indexOf("\n", Math.max(selected(box).to, from));
  const lines = box.value.slice(from, to).split("\n");
  const isOn = marked.test(lines[0]);
  const restart = (line) => (isOn || (!line && lines.length > 1) ? "" : mark) + line.replace(/^(#+|[-*]) /, "");
  type(box, lines.map(restart).join("\n"), from, to);
}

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

// Asking the server

function headers() {
  return { "HX-Request": "true", "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "" };
}

function refuse(editor, status, answer) {
  if (isStillGone(editor, status)) return sayGone(editor);
  if (!answer.trimStart().startsWith('<div class="notice')) {
    return say(editor, status === 413 ? "This server does not accept a file that large. Upload a smaller copy." : NO_ANSWER);
  }
  document.querySelector("#notice").innerHTML = answer;
}

async function view(editor, which) {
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

function upload(editor, file) {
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

// Suggestions for a link

const listOf = (editor) => editor.querySelector("[role=listbox]");
let pause;
let asked = 0;

// The name that the caret is in, and the rest of its link if that is closed already.
function openLink({ value, selectionStart: at, selectionEnd }) {
  const typed = at === selectionEnd && value.slice(Math.max(at - 102, 0), at).match(/\[\[([^[\]|\n]*)$/);
  if (!typed) return null;
  const [rest = "", words = ""] = value.slice(at).match(/^[^[\]|\n]*(\|[^[\]\n]*)?\]\]/) ?? [];
  return { name: typed[1], words, from: at - typed[0].length, to: at + rest.length };
}

function closeList(editor) {
  clearTimeout(pause);
  asked += 1;
  listOf(editor).hidden = true;
  boxOf(editor).removeAttribute("aria-activedescendant");
}

function suggest(editor) {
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

function highlight(editor, option) {
  for (const each of listOf(editor).children) each.setAttribute("aria-selected", each === option);
  boxOf(editor).setAttribute("aria-activedescendant", option.id);
}

function choose(editor, option) {
  const link = openLink(boxOf(editor));
  if (link) type(boxOf(editor), `${option.dataset.link.slice(0, -2)}${link.words}]]`, link.from, link.to);
  closeList(editor);
}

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

// Wiring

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
