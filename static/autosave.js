// Text that saves itself is saved in the end, or is marked as not saved.

const RETRY_MS = 3000;
// By form: `unanswered` texts that the server may have, and the `failure` of the last try, if any.
const unsaved = new Map();
let mayLeave = false;

const textOf = (form) => form.elements.text.value;
const failed = () => [...unsaved].filter(([form, { failure }]) => failure && form.isConnected);

function save(failure) {
  for (const [form, state] of unsaved) if (state.failure === failure) htmx.trigger(form, "submit");
}

function mark() {
  for (const line of document.querySelectorAll(".unsaved")) {
    if (!unsaved.get(line.parentElement)?.failure) line.remove();
  }
  for (const [form] of failed()) {
    if (form.querySelector(".unsaved")) continue;
    form.insertAdjacentHTML("beforeend", '<p class="flag unsaved" role="status">Not saved. <button class="link">Save it now</button></p>');
  }
}

function fail(form, failure) {
  if (unsaved.has(form)) unsaved.get(form).failure = failure;
  mark();
}

addEventListener("input", ({ target: { form } }) => {
  if (form?.matches("[data-autosave]") && !unsaved.has(form)) unsaved.set(form, { unanswered: [] });
});

addEventListener("htmx:configRequest", ({ detail: { elt: form, formData } }) => {
  for (const text of unsaved.get(form)?.unanswered ?? []) formData.append("unanswered", text);
});

addEventListener("htmx:beforeSend", ({ detail: { elt: form, xhr } }) => {
  const state = unsaved.get(form);
  if (!state) return;
  const text = textOf(form);
  // On a line that has dropped, the first is the one that may have arrived.
  state.unanswered = [...new Set([...state.unanswered.slice(0, 1), ...state.unanswered.slice(-1), text])];
  let isNewest;
  // Before the answer is drawn, which may tidy the text.
  xhr.addEventListener("readystatechange", () => (isNewest = textOf(form) === text));
  xhr.addEventListener("loadend", () => {
    if (!xhr.status || xhr.status >= 500) return fail(form, "unanswered");
    if (xhr.status >= 400) return fail(form, "refused");
    if (isNewest) unsaved.delete(form);
    else unsaved.set(form, { unanswered: [] });
    mark();
  });
});

addEventListener("htmx:validation:halted", ({ detail }) => fail(detail.elt, "refused"));
addEventListener("morphed", mark);

setInterval(() => navigator.onLine && !document.querySelector(".htmx-request") && save("unanswered"), RETRY_MS);
addEventListener("online", () => save("unanswered"));
// A phone may never come back to this tab.
addEventListener("visibilitychange", () => document.hidden && save(undefined));
// The next action may depend on the text, as sending a draft to the Narrator does.
addEventListener("submit", ({ target }) => target.matches("[data-autosave]") || save("unanswered"), true);

// The queue holds the link until these are answered. Phones have no `beforeunload` to ask with.
addEventListener("click", (event) => {
  if (!event.target.closest("a[href]:not([href^='#'], [target], [download], [data-print])")) return;
  if (!failed().length) return save(undefined);
  mayLeave = confirm("Some of your text is not saved. Leave this page anyway?");
  if (!mayLeave) event.preventDefault();
}, true);

addEventListener("beforeunload", (event) => {
  if (failed().length && !mayLeave) event.preventDefault();
});

// Back, a reload or a closed tab cannot be held, so the text goes by a request that outlives the page.
addEventListener("pagehide", () => {
  for (const [form, { unanswered }] of unsaved) {
    const values = new FormData(form);
    values.delete("key");
    for (const text of unanswered) values.append("unanswered", text);
    navigator.sendBeacon(form.getAttribute("action"), values);
  }
});
