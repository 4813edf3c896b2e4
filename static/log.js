// The live log. EventSource's own retry gives up after one error page, so this does its own.

const list = document.querySelector("[data-stream]");
const warning = document.querySelector("#connection");
const peek = document.querySelector("#log .peek");
const SILENCE_MS = 50_000; // The server sends a heartbeat every twenty seconds.
const LONGEST_ASIDE = 100;
const KEPT = 24; // The messages that a patch may copy from, as in campaigns/live/line_patches.py.

let source, retry, silence, watched;
let failures = 0;
const arrived = []; // Lines that wait for the next frame.
let isCutShort = false; // The list has begun afresh, and no longer ends where Older begins.

function partsThatPlace(at, zone) {
  const now = new Date();
  const clock = { hour: "numeric", minute: "2-digit" };
  // A time to meet at has its weekday and its zone, "short" or "long".
  if (zone) return { weekday: zone, day: "numeric", month: zone, ...clock, timeZoneName: zone, ...(Math.abs(at - now) > 180 * 864e5 && { year: "numeric" }) };
  if (at.toDateString() === now.toDateString()) return clock;
  return { day: "numeric", month: "short", ...(at.getFullYear() === now.getFullYear() ? clock : { year: "numeric" }) };
}

function showTimes(within) {
  for (const time of within.querySelectorAll("time[datetime]")) {
    const at = new Date(time.dateTime);
    time.textContent = at.toLocaleString([], partsThatPlace(at, time.dataset.zone));
    time.title = at.toLocaleString();
  }
}

function showLatest() {
  const latest = list.querySelector("[data-brief]:not([data-part=turn])");
  if (peek) document.querySelector("#latest").textContent = latest?.dataset.brief ?? "";
}

function warn(text) {
  warning.hidden = !text;
  warning.textContent = text;
}

// A scene's entry stands where its latest event would.
const newestIn = (entry) => (entry?.querySelector("[data-event]") ?? entry)?.dataset.event ?? "";

function newScene(event) {
  const entry = document.querySelector("#new-scene").content.firstElementChild.cloneNode(true);
  const { scene } = event.dataset;
  entry.dataset.entry = scene;
  entry.querySelector(".name").textContent = event.querySelector(".of-scene").textContent;
  const earlier = entry.querySelector(".earlier a");
  earlier.href += scene;
  earlier.setAttribute("hx-get", `${earlier.getAttribute("hx-get")}${scene}&event=${event.dataset.event}`);
  if (event.dataset.event === scene) earlier.parentElement.remove();
  return entry;
}

function fileUnderScene(event, isScrolled) {
  const { scene, part, brief } = event.dataset;
  const entry = list.querySelector(`[data-entry="${scene}"]`) ?? newScene(event);
  entry.querySelector("ol").prepend(event);
  if (entry !== list.firstElementChild) list.prepend(entry); // Moving it would take its focus.
  if (part === "result" || part === "end") {
    const result = Object.assign(document.createElement("span"), { className: "hint", textContent: brief });
    result.dataset.result = event.dataset.event;
    entry.querySelector(".results").append(result);
  }
  const isBeingRead = isScrolled || entry.contains(document.activeElement);
  if (part === "end" && !isBeingRead) entry.firstElementChild.open = false;
  return entry;
}

function showUndone(id) {
  document.querySelector(`[data-result="${id}"]`)?.remove();
  const goesOn = list.querySelector(`[data-event="${id}"][data-part=end]`)?.closest("details");
  if (goesOn) goesOn.open = true;
  for (const event of document.querySelectorAll(`[data-event="${id}"]:not(.undone)`)) {
    event.classList.add("undone");
    const tag = Object.assign(document.createElement("span"), { className: "tag", textContent: "Undone" });
    event.querySelector(".permalink").before(tag);
  }
}

function offerOlder() {
  const href = `?event=${newestIn(list.lastElementChild)}`;
  const link = Object.assign(document.createElement("a"), { id: "older", className: "button", href, textContent: "Older" });
  document.querySelector("#chronicle > .cluster").replaceChildren(link);
}

// A reveal or a passed note stays over the player's page until it is opened, closed or taken back.
function showNews(event) {
  const { about } = event.querySelector("[data-about]")?.dataset ?? {};
  for (const old of document.querySelectorAll(`#news > :is([data-of="${event.dataset.undoes}"], [data-about="${about}"])`)) old.remove();
  const news = event.querySelector("template[data-news]")?.content.firstElementChild.cloneNode(true);
  if (news && !document.body.matches(".narrating")) document.querySelector("#news").append(news);
}

addEventListener("click", ({ target }) => target.closest("#news :is(a, button)")?.closest(".notice").remove());

// A notice outlasts a link that is followed just then, but not a visit to its own page.
const newsBox = document.querySelector("#news");
const isOpened = ({ dataset: { about } }) => document.querySelector(`#part-${about}, [data-opened~="${about}"]`);
addEventListener("pagehide", () => {
  showArrived();
  sessionStorage.setItem("news", [...newsBox.children].filter((each) => !isOpened(each)).map((each) => each.dataset.of).join(" "));
});

// Notices wait while they would cover the box that is being typed in.
function uncoverTyping() {
  const box = newsBox.firstChild && document.querySelector(":focus:read-write")?.getBoundingClientRect();
  const news = box && newsBox.getBoundingClientRect();
  const covers = box && box.bottom > news.top && box.top < news.bottom && box.right > news.left && box.left < news.right;
  newsBox.style.visibility = covers ? "hidden" : "";
}

for (const change of ["focusin", "input"]) addEventListener(change, ({ target }) => target.matches(":read-write") && uncoverTyping());
// Not at once, or a notice would take the tap that is meant for Save.
addEventListener("focusout", () => setTimeout(uncoverTyping, 600));

// A page can be taken away in many ways, so the server is asked whether each is still there.
async function checkNews() {
  showArrived();
  for (const link of newsBox.querySelectorAll("a")) {
    const answer = await fetch(link.href, { method: "HEAD", headers: { "HX-Request": "true" } }).catch(() => null);
    if (answer?.status === 404) link.closest(".notice").remove();
  }
}

function showNewsAgain() {
  const kept = sessionStorage.getItem("news");
  if (!kept) return;
  for (const event of [...list.querySelectorAll("[data-event]")].reverse()) showNews(event);
  for (const each of [...newsBox.children]) if (!kept.includes(each.dataset.of) || isOpened(each)) each.remove();
  uncoverTyping();
  checkNews();
}

function receive(line) {
  if (arrived.push(line) === 1) requestAnimationFrame(showArrived);
}

// Reading a position lays the page out, so a burst of lines is measured only before and after.
function showArrived() {
  if (!arrived.length) return;
  const scroller = list.closest("#log-body") ?? document.scrollingElement;
  const edge = Math.max(scroller.getBoundingClientRect().top, 0);
  const isScrolled = list.getBoundingClientRect().top < 0;
  const read = isScrolled && [...list.querySelectorAll(".event, summary")].find((each) => each.getBoundingClientRect().bottom > edge);
  const top = read && read.getBoundingClientRect().top;
  const entries = new Set();
  let event;
  for (const line of arrived.splice(0)) {
    list.insertAdjacentHTML("afterbegin", line);
    event = list.firstElementChild;
    event.classList.add("new");
    showTimes(event);
    showNews(event);
    if (event.dataset.scene) entries.add(fileUnderScene(event, isScrolled));
    if (event.dataset.undoes) showUndone(event.dataset.undoes);
    if (!read && peek && list.children.length > LONGEST_ASIDE) list.lastElementChild.remove();
  }
  for (const entry of entries) htmx.process(entry);
  uncoverTyping();
  // Someone reading further down keeps their place.
  if (read) scroller.scrollBy(0, read.getBoundingClientRect().top - top);
  showLatest();
  if (!matchMedia("(prefers-reduced-motion)").matches) peek?.animate({ backgroundColor: ["var(--glow)", "var(--card)"] }, 1500);
  document.querySelector("#announcer").textContent = event.dataset.brief;
}

const tellStale = (tags) => dispatchEvent(new CustomEvent("stale", { detail: tags.split(" ") }));

function unpatching(hear) {
  let earlier = [];
  return ({ data }) => {
    earlier = [...earlier, patched(earlier.join(""), data)].slice(-KEPT);
    hear(earlier.at(-1));
  };
}

// The stream works out only those banners that this page has.
const banners = () => [...document.querySelectorAll("[data-shows*='=']")].map((each) => `&banner=${each.dataset.shows.match(/(\w+)=/)[1]}`).join("");

function disconnect() {
  showArrived(); // The next stream goes on from the newest line in the list.
  source?.close();
  delete list.dataset.live;
  clearTimeout(retry);
  clearTimeout(silence);
}

async function reconnect() {
  disconnect();
  failures += 1;
  if (failures > 1) {
    // EventSource hides the status, so ask what is wrong.
    const asking = new AbortController();
    setTimeout(() => asking.abort(), 3000);
    const given = source;
    const answer = await fetch(location.href, { method: "HEAD", headers: { "HX-Request": "true" }, signal: asking.signal }).catch(() => null);
    if (source !== given) return; // The line came back meanwhile.
    if ([403, 404].includes(answer?.status)) return location.reload();
    warn(answer?.status === 401 ? "You have been signed out. Reload the page to sign in." : "The connection is lost. Trying again; nothing will be missed.");
  }
  retry = setTimeout(connect, Math.min(250 * 2 ** failures, 5000));
}

function connect() {
  disconnect();
  // Browsers allow six connections to a host, and a Narrator has more tabs than that.
  if (document.hidden) return;
  watched = banners();
  source = new EventSource(`${list.dataset.stream}?event=${newestIn(list.firstElementChild)}&patches${watched}`);
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(reconnect, SILENCE_MS);
  };
  heard();
  source.onerror = reconnect;
  source.onmessage = unpatching(receive);
  // A busy stream sends no heartbeats.
  source.addEventListener("message", heard);
  source.addEventListener("heartbeat", heard);
  source.addEventListener("stale", unpatching((tags) => {
    tellStale(tags);
    if (/\*|(^| )journal|log\.(page|note)-/.test(tags)) checkNews();
  }));
  source.addEventListener("ready", () => {
    showArrived();
    failures = 0;
    warn("");
    if (isCutShort && !peek) offerOlder();
    isCutShort = false;
    list.dataset.live = "";
  });
  source.addEventListener("changed", () => location.reload());
  source.addEventListener("behind", ({ data }) => {
    showArrived();
    list.replaceChildren();
    document.querySelector("#older")?.remove();
    isCutShort = data === "older";
    tellStale("*");
  });
}

// A day in the filters is the reader's own.
addEventListener("submit", ({ target }) => {
  if (target.matches("#filters")) target.elements.offset.value = -new Date().getTimezoneOffset();
});

// The log's days and exported times are the reader's own, summer and winter.
document.cookie = `seneschal-zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; SameSite=Lax`;

showTimes(document);
addEventListener("htmx:afterSwap", ({ target }) => showTimes(target));
addEventListener("morphed", ({ target }) => showTimes(target));
addEventListener("morphed", uncoverTyping); // A box that is removed does not always say that it lost the focus.

if (list) {
  showNewsAgain();
  showLatest();
  connect();
  for (const change of ["visibilitychange", "online"]) addEventListener(change, connect);
  addEventListener("offline", reconnect);
  addEventListener("morphed", () => watched !== banners() && connect());
  // Builder taps, saved text and Discord's answers are not in the log, so the stream cannot make up for those missed.
  addEventListener("visibilitychange", () => {
    if (!document.hidden && document.querySelector("#steps, [data-autosave], [data-shows~=journal], [data-shows^=discord]")) tellStale("*");
  });
  addEventListener("pagehide", disconnect);
  peek?.addEventListener("click", () => peek.setAttribute("aria-expanded", peek.getAttribute("aria-expanded") !== "true"));
}
