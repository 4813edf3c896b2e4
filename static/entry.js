// The long form that enters an existing sheet. What is typed is kept in this tab until it is sent.

import { growTo, tidy } from "./rows.js";

const form = () => document.querySelector("#entry");
// A sheet that was sent again from elsewhere has a new version, and is not overwritten.
const slot = `entry ${form().dataset.account} ${location.pathname} ${form().dataset.version}`;
const fields = () => [...form().querySelectorAll("[name]:not([type=hidden], button), [name=key], [name$=TOTAL_FORMS]")];
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const typed = () => fields().map((field) => [field.name, valueOf(field)]);
const touch = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));
let isFilling = false;

function fill(values) {
  isFilling = true;
  for (const [name, value] of values) {
    const field = [...form().querySelectorAll(`[name="${CSS.escape(name)}"]`)].at(-1);
    if (!field || valueOf(field) === value) continue;
    if (name.endsWith("-TOTAL_FORMS")) growTo(field.closest("[data-list]"), value);
    else if (!field.options || [...field.options].some((each) => each.value === value)) {
      field[field.type === "checkbox" ? "checked" : "value"] = value;
      touch(field);
      field.closest("details")?.setAttribute("open", "");
    }
  }
  tidy(form());
  isFilling = false;
}

// The answer is the form with its messages. Whatever was typed while it came is put back on top.
function showMessages(answer) {
  const values = typed();
  form().replaceWith(answer);
  htmx.process(answer);
  // So that a live update leaves these as they are, like any box that was typed in.
  isFilling = true;
  answer.querySelectorAll("#entry-who [name]").forEach(touch);
  fill(values);
  const wrong = answer.querySelectorAll("[aria-invalid=true]");
  for (const field of wrong) field.closest("details")?.setAttribute("open", "");
  const first = wrong[0] ?? answer.querySelector("#broken");
  first.focus({ preventScroll: true });
  first.scrollIntoView({ block: "center" });
}

addEventListener("input", ({ target }) => {
  if (isFilling || !target.closest("#entry")) return;
  sessionStorage.setItem(slot, JSON.stringify(typed()));
  target.removeAttribute("aria-invalid");
  document.getElementById(`${target.id}_error`)?.remove();
});

addEventListener("click", ({ target }) => {
  if (!target.closest("[data-discard]") || !confirm("Clear everything that you typed in this form?")) return;
  sessionStorage.removeItem(slot);
  location.reload();
});

// The page's own key is kept with the rest, so a sheet whose answer was lost counts once even after a reload.
addEventListener("htmx:configRequest", ({ detail: { elt, formData } }) => {
  if (elt.id === "entry") formData.set("key", elt.elements.key.value);
});

addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  if (elt.id === "entry" && xhr.status < 300) sessionStorage.removeItem(slot);
});

addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt.id !== "entry" || detail.xhr.status !== 422) return;
  const page = Object.assign(document.createElement("template"), { innerHTML: detail.xhr.responseText });
  const answer = page.content.querySelector("#entry");
  if (!answer) return;
  detail.isError = detail.shouldSwap = false;
  document.querySelector("#notice").replaceChildren();
  // Once htmx has finished with the form that it sent.
  setTimeout(() => showMessages(document.adoptNode(answer)));
});

// Signing out clears these too, but a sign-in can also just run out.
for (const key of Object.keys(sessionStorage)) {
  if (key.startsWith("entry ") && !key.startsWith(`entry ${form().dataset.account} `)) sessionStorage.removeItem(key);
}

const kept = sessionStorage.getItem(slot);
fill(JSON.parse(kept) ?? []);
document.querySelector("#restored").hidden = !kept;
