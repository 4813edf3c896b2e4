// Sending an action once, and saying so when it fails.

const notice = document.querySelector("#notice");
const pressed = new WeakMap(); // The button behind each submit, as it was at that moment.
const DOUBLE_TAP_MS = 400;

// The list may have moved under the finger between the two halves of a double tap.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button:not([data-repeat])")) event.preventDefault();
}, true);

addEventListener("submit", (event) => {
  const { submitter } = event;
  if (submitter?.name) pressed.set(event, [submitter.name, submitter.value]);
}, true);

addEventListener("htmx:configRequest", ({ detail: { elt, parameters, triggeringEvent, verb } }) => {
  if (verb !== "post") return;
  // htmx forgets the button of a request that waited in its queue.
  if (pressed.has(triggeringEvent)) {
    const [name, value] = pressed.get(triggeringEvent);
    for (const button of elt.querySelectorAll("button[name]")) delete parameters[button.name];
    parameters[name] = value;
  }
  // Signing in again, in another tab, changes the token.
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/);
  if (token) parameters.csrfmiddlewaretoken = token[1];
});

addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  if (xhr.status < 300) {
    notice.replaceChildren();
    document.querySelector(elt.dataset.closes)?.replaceChildren();
  }
  // Only an answer renews the key: a retry after silence, or a second tap, is the same action.
  // Being asked to sign in is no answer, since the try before it may have counted.
  const key = elt.querySelector("input[name=key]");
  if (key && (xhr.status < 300 || xhr.status === 422)) {
    const renew = () => (key.value = crypto.getRandomValues(new Uint32Array(4)).join("-"));
    if (elt.querySelector("[data-repeat]")) renew();
    else setTimeout(renew, DOUBLE_TAP_MS);
  }
});

// htmx skips a queued request whose form has left the page, and strands all those behind it.
htmx.defineExtension("queue", {
  init({ getInternalData }) {
    addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
      xhr.addEventListener("loadend", () => {
        const line = getInternalData(document.body);
        while (!line.xhr && line.queuedRequests?.length) line.queuedRequests.shift()();
      });
    });
  },
});

function say(text) {
  const line = Object.assign(document.createElement("p"), { className: "notice refusal", textContent: text });
  line.dataset.close = "#notice";
  notice.replaceChildren(line);
}

// A refusal is an answer like any other, so htmx has no error to log.
addEventListener("htmx:beforeSwap", ({ detail }) => {
  const answer = detail.xhr.responseText;
  if (!detail.isError || !answer.trimStart().startsWith('<div class="notice')) return;
  detail.isError = false;
  notice.innerHTML = answer;
  htmx.process(notice);
});

addEventListener("htmx:responseError", () => say("The server could not do that. What you typed is still here: try again."));

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  addEventListener(failure, () => say("The server did not answer. Check your connection, then try again: it will count only once."));
}

// A page that comes back from the browser's memory may be out of date.
addEventListener("pageshow", ({ persisted }) => persisted && htmx.trigger(document.body, "refresh"));
