// Requests go one at a time, in the order of the taps, and none is lost while it waits.

const RETRY_MS = 3000;
const page = document.querySelector("#page");
const shelf = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));

let waiting = [];
let sending = null; // The request that is on its way.
let link = null; // Followed once every tap before it has been answered.
let retry;

const isPost = ({ verb }) => verb === "post";
const hasPosts = () => waiting.some(isPost) || sending?.verb === "post";

// htmx neither sends nor answers a form that has left the page, as one in a closed result has.
function shelve(request) {
  if (isPost(request) && !request.elt.isConnected) shelf.append(request.elt);
}

function sendNext() {
  while (!sending && waiting.length) {
    const request = waiting.shift();
    shelve(request);
    request.issueRequest(true);
    if (!sending) shelf.replaceChildren();
  }
  if (link && !hasPosts()) {
    location.assign(link);
    link = null;
  }
}

addEventListener("htmx:confirm", (event) => {
  const request = event.detail;
  if (request.elt.closest("[hx-sync]")) return;
  event.preventDefault();
  if (request.question && !confirm(request.question)) return;
  // Reading the same thing twice would only hold up the taps behind it.
  if (!isPost(request)) waiting = waiting.filter(({ elt }) => elt !== request.elt);
  waiting.push(request);
  sendNext();
});

addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig: request } }) => {
  if (request.elt.closest("[hx-sync]")) return;
  sending = request;
  if (request.elt === page) clearTimeout(retry);
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== XMLHttpRequest.DONE) return;
    shelve(request);
    if (xhr.getResponseHeader("HX-Redirect")) [waiting, sending, link] = [[], null, null];
  });
  xhr.addEventListener("loadend", () => {
    // Stay, so that the reason can be read.
    if (isPost(request) && (!xhr.status || xhr.status >= 400)) link = null;
    // The event that asked for this will not come again.
    if (request.elt === page && (!xhr.status || xhr.status >= 500)) {
      retry = setTimeout(() => htmx.trigger(document.body, "refresh"), RETRY_MS);
    }
    // It is hidden or deleted now. An editor with unsaved text cancels the event.
    const isGone = request.elt === page && [403, 404].includes(xhr.status);
    if (isGone && dispatchEvent(new Event("gone", { cancelable: true }))) location.reload();
    sending = null;
    shelf.replaceChildren();
    sendNext();
  });
});

// A late preview must not open a panel that has been closed.
addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.requestConfig.elt.isConnected) detail.shouldSwap = false;
});

addEventListener("click", (event) => {
  const anchor = event.target.closest("a[href]:not([href^='#'], [target], [download], [data-print])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!anchor || opensElsewhere || event.defaultPrevented || !hasPosts()) return;
  event.preventDefault();
  link = anchor.href;
});

addEventListener("beforeunload", (event) => {
  if (waiting.some((each) => isPost(each) && !each.elt.matches("[data-autosave]"))) event.preventDefault();
});
