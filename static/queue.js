// Requests go one at a time, in the order of the taps, and none is lost while it waits.
// A refresh that the stream asked for gives way to them.

const RETRY_MS = 3000;
const BURST_MS = 40;
const page = document.querySelector("#page");
const shelf = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));

let waiting = [];
let next = null; // The request that was last handed to htmx.
let sending = null; // The request that is on its way.
let link = null; // Followed once every tap before it has been answered.
let tapped = null; // The button or link whose click is being handled.
let marked = []; // Those that await an answer.
let stale = []; // The stream's lists of tags, until an answer is known to show their changes.
const answered = new Set(); // The tags of actions whose answer came before the stream told of them.
let refreshing;

const isPost = ({ verb }) => verb === "post";
const isLive = ({ triggeringEvent }) => triggeringEvent?.detail?.isLive === true;
const isTap = (request) => !isLive(request);
const hasPosts = () => waiting.some(isPost) || sending?.verb === "post";

// The stream names what has changed, and each part of the page names what it shows.
function isShown(tags) {
  const shown = [...document.querySelectorAll("[data-shows]")].flatMap((part) => part.dataset.shows.split(/\s+/));
  // A banner's tag, as `battle=…`, has a value, and matters if the page's differs.
  const differs = (tag) => shown.some((each) => each !== tag && each.startsWith(tag.split("=")[0] + "="));
  return tags.some((tag) => tag === "*" || (tag.includes("=") ? differs(tag) : shown.includes(tag)));
}

function refreshIn(milliseconds) {
  clearTimeout(refreshing);
  refreshing = setTimeout(() => htmx.trigger(document.body, "refresh", { isLive: true }), milliseconds);
}

addEventListener("stale", ({ detail: tags }) => {
  const shows = isShown(tags);
  const isAnswered = tags.some((tag) => answered.delete(tag));
  // An answer that is on its way may bring a part that shows it.
  if (!isAnswered && (shows || sending)) stale.push(tags);
  if (shows) refreshIn(BURST_MS); // Even if answered: previews fetch themselves.
});

// htmx neither sends nor answers a form that has left the page, as one in a closed result has.
function shelve(request) {
  if (isPost(request) && !request.elt.isConnected) shelf.append(request.elt);
}

function markTaps() {
  for (const each of marked) each.removeAttribute("aria-busy");
  marked = [sending, ...waiting].flatMap((request) => request?.tapped ?? []);
  for (const each of marked) each.setAttribute("aria-busy", "true");
}

function sendNext() {
  while (!sending && waiting.length) {
    next = waiting.find(isTap) ?? waiting[0];
    waiting = waiting.filter((each) => each !== next);
    if (isLive(next) && next.elt === page && !stale.length) continue;
    shelve(next);
    next.issueRequest(true);
    if (!sending) shelf.replaceChildren();
  }
  markTaps();
  if (link && !hasPosts()) {
    location.assign(link);
    link = null;
  }
}

addEventListener("click", ({ target }) => {
  tapped = target.closest("button, a, summary");
  setTimeout(() => (tapped = null));
}, true);

addEventListener("htmx:confirm", (event) => {
  const request = event.detail;
  if (request.elt.closest("[hx-sync]")) return;
  event.preventDefault();
  if (request.question && !confirm(request.question)) return;
  // Reading the same thing twice would only hold up the taps behind it.
  const isSame = (each) => each.elt === request.elt && isLive(each) === isLive(request);
  if (!isPost(request)) waiting = waiting.filter((each) => !isSame(each));
  waiting.push(request);
  if (isTap(request)) request.tapped = tapped;
  if (sending && isLive(sending) && isTap(request)) {
    waiting.unshift(sending);
    sending.isPutOff = true;
    sending.xhr.abort();
  }
  sendNext();
});

page.addEventListener("morphed", ({ target }) => target === page && sending && (sending.isDrawn = true));

// Strikes off the changes that this answer shows: those told before it was asked for, and its own.
function noteAnswer({ elt, xhr, isDrawn }, toldBefore) {
  const action = isDrawn && xhr.getResponseHeader("Page-After");
  if (action && !stale.some((tags) => tags.includes(action))) answered.add(action);
  // Without the masthead and the banners, it may lack an earlier change.
  const shown = xhr.getResponseHeader("Page-Keeps") ? [] : toldBefore;
  if (isDrawn || elt === page) stale = stale.filter((tags) => !shown.includes(tags) && !tags.includes(action));
  stale = stale.filter(isShown);
  if (stale.length) refreshIn(BURST_MS);
}

addEventListener("htmx:beforeSend", ({ detail: { xhr, elt } }) => {
  if (elt.closest("[hx-sync]")) return;
  const request = (sending = Object.assign(next, { xhr, isPutOff: false, isDrawn: false }));
  const toldBefore = [...stale];
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== XMLHttpRequest.DONE) return;
    shelve(request);
    if (xhr.getResponseHeader("HX-Redirect")) [waiting, sending, link, stale] = [[], null, null, []];
  });
  xhr.addEventListener("loadend", () => {
    // Stay, so that the reason can be read.
    if (isPost(request) && (!xhr.status || xhr.status >= 400)) link = null;
    if (xhr.status && xhr.status < 500) noteAnswer(request, toldBefore);
    else if (elt === page && !request.isPutOff) {
      stale = [["*"]]; // The event that asked for this will not come again.
      refreshIn(RETRY_MS);
    }
    // It is hidden or deleted now. An editor with unsaved text cancels the event.
    const isGone = elt === page && [403, 404].includes(xhr.status);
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
