// Moving about a map by touch, mouse and keyboard, and choosing a place for a pin.

import { bringIntoView, clamp, draw, filling, isDeepest, measure, panBy, part, place, positionAt, positionOf, sharpen, stepFrom, stored, view, zoomBy } from "./map-view.js";

const SLIP_PX = 8; // A finger that moves less than this has tapped.
const DOUBLE_TAP = { ms: 400, px: 40 };
const SCROLLING_MS = 500;
const STEP = 1.6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SAVED = `map ${location.pathname}`;

const root = document.documentElement.classList; // A refresh does not reach these classes.
const pointers = new Map();
const resizing = new ResizeObserver(() => redraw());
let hasDragged = false;
let lastTap = null;
let scrolledAt = -Infinity;
let placing = null; // The form that waits for a place, and where the keyboard's cross is.
let beforeFullScreen = null;
let found = null; // The id of the pin that was asked for.

const isOnMap = ({ target }) => target.closest?.("#map-frame");
const isFull = () => root.contains("map-is-full");

function redraw() {
  if (!part("frame")) return root.remove("map-is-full", "map-is-placing");
  resizing.observe(part("frame"));
  document.getElementById(`pin-${found}`)?.classList.add("is-found");
  if (placing) place(part("cross"), placing.at);
  measure();
}

function find(id) {
  const pin = document.getElementById(`pin-${id}`);
  if (!pin) return;
  document.querySelector(".is-found")?.classList.remove("is-found");
  found = id;
  Object.assign(view, positionOf(pin), { zoom: Math.max(view.zoom, 2.5) });
  redraw();
  part("frame").scrollIntoView({ block: "nearest" });
  pin.focus({ preventScroll: true });
}

function toggleFullScreen() {
  if (root.toggle("map-is-full")) beforeFullScreen = { ...view };
  else Object.assign(view, beforeFullScreen);
  redraw();
  // A wide map on an upright phone would be no larger than it was.
  if (isFull() && view.zoom === 1 && filling() > 1.5) zoomBy(Math.min(filling(), 3));
  part("frame").focus({ preventScroll: true });
}

// Full screen has an entry in the browser's history, so that Back closes it.
function pressFullScreen() {
  if (!isFull()) history.pushState({ isFull: true }, "");
  else if (history.state?.isFull) history.back();
  toggleFullScreen();
}

function followHistory() {
  if (part("frame") && isFull() !== Boolean(history.state?.isFull)) toggleFullScreen();
}

// Placing a pin

function startPlacing(form, prompt) {
  placing = { form, at: { x: view.x, y: view.y } };
  root.add("map-is-placing");
  part("prompt").textContent = prompt;
  redraw();
  part("frame").scrollIntoView({ block: "nearest" });
  // After the panel, as it closes, has given the focus back.
  setTimeout(() => part("frame").focus({ preventScroll: true }));
}

function stopPlacing() {
  placing = null;
  root.remove("map-is-placing");
  part("prompt").textContent = "";
}

function placeAt({ x, y }) {
  if (x !== clamp(x, 0, 1) || y !== clamp(y, 0, 1)) return;
  const { form } = placing;
  form.elements.x.value = stored(x);
  form.elements.y.value = stored(y);
  place(part("cross"), { x, y });
  stopPlacing();
  form.requestSubmit();
}

// The form must outlast its panel, which covers the map.
const shelf = document.body.appendChild(Object.assign(document.createElement("div"), { id: "map-shelf", hidden: true }));

const BUTTONS = {
  in: () => zoomBy(STEP),
  out: () => zoomBy(1 / STEP),
  full: pressFullScreen,
  find: (button) => find(button.dataset.pin),
  add: () => startPlacing(part("new-pin"), "Tap the place for the new pin."),
  cancel: () => (stopPlacing(), part("frame").focus({ preventScroll: true })),
  move({ form, dataset }) {
    shelf.append(form);
    document.querySelector("#panel").replaceChildren();
    startPlacing(form, `Tap the new place for ${dataset.name}.`);
  },
};

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-map]");
  if (button) BUTTONS[button.dataset.map](button);
});

// A page that was chosen before the latest typing is not the one that is meant.
addEventListener("input", ({ target }) => {
  if (target.matches("#new-pin [name=name]")) for (const each of target.form.querySelectorAll("[type=radio]")) each.checked = false;
});

// Fingers and the mouse

function middleOf(points) {
  const [a, b = a] = points;
  return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2, apart: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) };
}

addEventListener("pointerdown", (event) => {
  if (event.isPrimary) pointers.clear();
  if (!isOnMap(event) || event.button) return;
  hasDragged = pointers.size > 0;
  pointers.set(event.pointerId, event);
});

addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last || !part("frame")) return;
  hasDragged ||= Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) > SLIP_PX;
  if (!hasDragged) return;
  const before = middleOf(pointers.values());
  pointers.set(event.pointerId, event);
  const now = middleOf(pointers.values());
  if (before.apart && now.apart) zoomBy(now.apart / before.apart, positionAt(before));
  const leftOver = panBy(now.clientX - before.clientX, now.clientY - before.clientY);
  // At the map's edge, a finger goes on to scroll the page.
  if (event.pointerType === "touch" && pointers.size === 1 && view.zoom > 1 && !isFull()) scrollBy(0, -leftOver);
});

addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));

addEventListener("pointerup", (event) => {
  if (!pointers.delete(event.pointerId) || hasDragged || placing || event.target.closest(".map-pin")) return;
  const isSecond = lastTap && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms && middleOf([event, lastTap]).apart < DOUBLE_TAP.px;
  lastTap = isSecond ? null : event;
  if (isSecond) zoomBy(isDeepest() ? 0 : 2, positionAt(event));
});

// The end of a drag is no tap on a pin, and neither is the choice of a place.
addEventListener("click", (event) => {
  if (!isOnMap(event) || !event.detail) return;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (hasDragged || placing || opensElsewhere) event.stopPropagation();
  if (hasDragged || placing) event.preventDefault();
  if (placing && !hasDragged) placeAt(positionAt(event));
}, true);

const page = document.querySelector("#page");
page.addEventListener("dragstart", (event) => isOnMap(event) && event.preventDefault());
// Safari would scroll the page under two fingers.
page.addEventListener("touchmove", (event) => pointers.size > 1 && event.cancelable && event.preventDefault(), { passive: false });

addEventListener("scroll", ({ timeStamp }) => (scrolledAt = timeStamp));

// A page that is being scrolled goes on scrolling as the map passes under the mouse.
page.addEventListener("wheel", (event) => {
  if (!isOnMap(event)) return;
  const isForThePage = event.timeStamp - scrolledAt < SCROLLING_MS || (view.zoom === 1 && event.deltaY > 0);
  if (isForThePage && !event.ctrlKey && !isFull()) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1); // With Ctrl, it is a trackpad's pinch.
  zoomBy(STEP ** (-clamp(pixels, -120, 120) / 200), positionAt(event));
}, { passive: false });

// The keyboard

addEventListener("keydown", (event) => {
  const { key } = event;
  if (key === "Escape" && !document.querySelector("#panel *, #notice *")) {
    if (placing) stopPlacing();
    else if (isFull()) pressFullScreen();
  }
  if (!isOnMap(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const factor = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 }[key];
  if (factor !== undefined) zoomBy(factor, placing?.at);
  else if (placing && key === "Enter") placeAt(placing.at);
  else if (placing && key in ARROWS) {
    placing.at = stepFrom(placing.at, ...ARROWS[key].map((each) => each * 12));
    place(part("cross"), placing.at);
    bringIntoView(placing.at);
  } else if (key in ARROWS && view.zoom > 1) panBy(...ARROWS[key].map((each) => each * -60));
  else return;
  event.preventDefault();
}, true);

addEventListener("focusin", ({ target }) => {
  if (!target.matches(".map-pin:focus-visible")) return;
  part("frame").scrollTo(0, 0); // Where the browser has scrolled the frame to it.
  bringIntoView(positionOf(target));
});

// Keeping the place

const followAddress = () => location.hash.startsWith("#at-") && find(location.hash.slice(4));

addEventListener("morphed", ({ target }) => target === page && redraw());
addEventListener("hashchange", followAddress);
addEventListener("popstate", followHistory);
addEventListener("pagehide", () => sessionStorage.setItem(SAVED, JSON.stringify(view)));
page.addEventListener("load", (event) => isOnMap(event) && sharpen(), true);

redraw();
followHistory();
const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
if (part("frame") && isReturn && sessionStorage.getItem(SAVED)) {
  Object.assign(view, JSON.parse(sessionStorage.getItem(SAVED)));
  draw();
} else followAddress();
