// The parts of an editor, and what it says to the writer.

const GONE = "This page was hidden or deleted, or you can no longer edit it. Your text is not saved. Copy it before you leave.";

export const editors = (within = document) => [...within.querySelectorAll(".editor")];
export const editorOf = (node) => node.closest?.(".editor");
export const boxOf = (editor) => editor.querySelector("textarea");
export const versionOf = (editor) => editor.querySelector("[name=version]");
export const isChanged = (editor) => boxOf(editor).value !== boxOf(editor).defaultValue;
export const say = (editor, words) => (editor.querySelector("[role=alert]").textContent = "gone" in editor.dataset ? GONE : words);
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// A live refresh leaves alone an editor that is in use, so its text and its version stay a pair.
export const hold = (editor) => editor.toggleAttribute("data-still", true);

export function explainPictures(editor) {
  editor.querySelector(".picture-hint")?.toggleAttribute("hidden", !boxOf(editor).value.includes("](picture:"));
}

export const uploads = new Set();
export const savedEarly = new WeakSet(); // Editors whose Save was tapped during an upload.

// The editor's own message says more than the server's refusal, so it is the only one.
export function sayGone(editor) {
  document.querySelector("#notice").replaceChildren();
  say(editor, GONE);
  editor.querySelector("[role=alert]").scrollIntoView({ block: "nearest" });
}

export const isStillGone = (editor, status) => "gone" in editor.dataset && [403, 404].includes(status);

export function headers() {
  return { "HX-Request": "true", "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "" };
}
