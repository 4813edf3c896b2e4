// Sending an action once, as it was tapped, and saying so when it fails.

const DOUBLE_TAP_MS = 400;
const notice = document.querySelector("#notice");
const taps = new WeakMap(); // For each submit: its button, and the form as it was at that moment.
const latest = new WeakMap(); // For each form: its last request, and what came of it.
let shown = {}; // When the notice appeared, and for which form.

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// Text that saves itself has its version to guard it, and a field that posts by itself has no key.
const keyOf = (form) => (isAutosave(form) ? null : form.elements?.key);
const isAutosave = (form) => form.matches("[data-autosave]");

// A page from the browser's cache has the keys that it had before.
for (const key of document.querySelectorAll("input[name=key]")) key.value = newKey();

// The list may have moved under the finger between the two halves of a double tap.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button:not([data-repeat])")) event.preventDefault();
}, true);

addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  const values = new FormData(form);
  if (button?.name) values.set(button.name, button.value);
  for (const name of ["key", "csrfmiddlewaretoken"]) values.delete(name);
  const names = [...form.elements].map((each) => each.name).filter(Boolean);
  taps.set(event, { button, values, names, at: performance.now(), what: String(new URLSearchParams(values)) });
}, true);

// The form may have been redrawn, or typed in again, while the tap waited its turn.
function restore({ names, values, button }, form, formData) {
  for (const name of isAutosave(form) ? [button?.name] : names) {
    formData.delete(name);
    for (const value of values.getAll(name)) formData.append(name, value);
  }
}

// A refusal's messages outlast refreshes, but not the answer to the next try.
function releaseMessages(form) {
  form.removeAttribute("data-still");
  for (const each of form.querySelectorAll("[data-message]")) each.removeAttribute("data-message");
}

addEventListener("htmx:configRequest", (event) => {
  const { elt: form, formData, triggeringEvent, verb } = event.detail;
  if (verb !== "post") return;
  const tap = taps.get(triggeringEvent) ?? { at: performance.now() };
  const last = latest.get(form);
  if (tap.values) restore(tap, form, formData);
  // The browser checked these values at the tap. htmx has checked those of now.
  if (tap.button && !isAutosave(form)) event.detail.errors = [];
  if (tap.button?.matches("[data-repeat]")) {
    // Each tap steps on from what the answer to the one before it has put on the button.
    if (tap.button.type === "button") return event.preventDefault();
    formData.set(tap.button.name, tap.button.value);
  } else if (last?.isDone && tap.what && tap.what === last.what && tap.at < last.until) {
    return event.preventDefault(); // An impatient second tap.
  }
  if (keyOf(form)) keyOf(form).value ||= newKey(); // A form that a refresh brought has none yet.
  formData.set("key", keyOf(form)?.value ?? newKey());
  if (form.matches("[data-field-errors]")) releaseMessages(form);
  latest.set(form, { what: tap.what, at: tap.at });
  // Signing in again, in another tab, changes the token.
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/);
  if (token) formData.set("csrfmiddlewaretoken", token[1]);
});

addEventListener("htmx:beforeOnLoad", ({ detail: { elt: form, xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  const request = latest.get(form);
  request.isDone = xhr.status < 300;
  // Only an answer renews the key: a retry after silence is the same action.
  // Being asked to sign in is no answer, since the try before it may have counted.
  if (keyOf(form) && (request.isDone || xhr.status === 422)) keyOf(form).value = newKey();
  request.until = Math.max(performance.now(), request.at + DOUBLE_TAP_MS);
  if (!request.isDone) return;
  // A notice stays until it has been seen and acted on.
  const isStale = isAutosave(form) ? shown.form === form : !(shown.at > request.at);
  const over = [...(isStale ? notice.children : []), ...(document.querySelector(form.dataset.closes)?.children ?? [])];
  // Not sooner: the form may be among them, and htmx needs it until the answer is drawn.
  xhr.addEventListener("loadend", () => over.forEach((each) => each.remove()));
});

function say(text, { elt: form }) {
  if (form.id === "page" || isAutosave(form)) return; // These are tried again by themselves.
  const line = Object.assign(document.createElement("p"), { className: "notice refusal", textContent: text });
  line.dataset.close = "#notice";
  notice.replaceChildren(line);
  shown = { form, at: performance.now() };
}

// A refusal is an answer like any other, so htmx has no error to log.
addEventListener("htmx:beforeSwap", ({ detail }) => {
  const answer = detail.xhr.responseText;
  if (!detail.isError) return;
  if (!answer.trimStart().startsWith('<div class="notice')) {
    // A long form comes back whole, with each message at its field.
    if (detail.xhr.status !== 422 || !detail.requestConfig.elt.matches("[data-field-errors]")) return;
    Object.assign(detail, { shouldSwap: true, isError: false });
    return notice.replaceChildren();
  }
  detail.isError = false;
  notice.innerHTML = answer;
  htmx.process(notice);
  shown = { form: detail.requestConfig.elt, at: performance.now() };
});

addEventListener("htmx:responseError", ({ detail }) => {
  say("The server could not do that. What you typed is still here: try again.", detail);
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  addEventListener(failure, ({ detail }) => {
    say("The server did not answer. Check your connection, then try again: it will count only once.", detail);
  });
}

// A page that comes back from the browser's memory may be out of date, or someone else's.
addEventListener("pagehide", ({ persisted }) => (document.body.hidden = persisted));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
