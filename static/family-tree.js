// Moving about the family tree by finger, mouse and keyboard, and opening someone's panel.

import { cards, current, distance, focusOn, goTo, least, mark } from "./family-tree-place.js";
import { faceOf, fitOrReturn, frame, zoomBy } from "./family-tree-view.js";

const STEP = 1.35;
const DRAG = 5; // Pixels, before a press of the mouse is no longer a click.

const inFrame = (event) => event.target.closest?.("#tree-frame");

// Taps. These come first, since the queue of requests would follow the link.

let drag = null;

addEventListener("click", (event) => {
  const { target } = event;
  const tool = target.closest("[data-tree]")?.dataset.tree;
  if (tool === "all") return fitOrReturn(current());
  if (tool) return zoomBy(tool === "in" ? STEP : 1 / STEP);
  if (inFrame(event) && drag?.hasMoved) return event.preventDefault();
  const link = target.closest("#tree-frame a, #tree-found a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const href = link.getAttribute("href");
  const elsewhere = document.getElementById(href.replace("#", "").replace("?of=", "tree-"));
  if (elsewhere) {
    event.preventDefault();
    const box = document.getElementById("tree-find");
    box.value = "";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    goTo(elsewhere);
  } else if (inFrame(event)) {
    event.preventDefault();
    const card = link.parentNode;
    focusOn(card);
    mark([]);
    const url = `${frame().dataset.panel}&person=${card.id.replace("tree-", "")}`;
    htmx.ajax("GET", url, { source: frame(), target: "#panel", swap: "innerHTML" });
  }
}, true);

// A finger scrolls the frame by itself. A mouse drags it.

addEventListener("pointerdown", (event) => {
  const isOnDrawing = inFrame(event) && event.pointerType === "mouse" && event.button === 0;
  const isOnScrollbar = event.target === frame() && (event.offsetX > frame().clientWidth || event.offsetY > frame().clientHeight);
  drag = isOnDrawing && !isOnScrollbar ? { x: event.x, y: event.y, left: frame().scrollLeft, top: frame().scrollTop } : null;
});

addEventListener("pointermove", (event) => {
  if (!drag || !event.buttons) return;
  drag.hasMoved ||= distance(drag, event) > DRAG;
  if (drag.hasMoved) frame().scrollTo(drag.left + drag.x - event.x, drag.top + drag.y - event.y);
});

addEventListener("pointerup", () => setTimeout(() => (drag = null)));
addEventListener("dragstart", (event) => inFrame(event) && event.preventDefault());

let pinch = null;

function pinchOf({ touches }) {
  if (touches.length !== 2) return null;
  const [a, b] = [...touches].map((each) => ({ x: each.clientX, y: each.clientY }));
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: distance(a, b) };
}

const main = document.getElementById("main");
main.addEventListener("touchstart", (event) => (pinch = inFrame(event) && pinchOf(event)), { passive: true });
main.addEventListener("touchmove", (event) => {
  const now = pinch && pinchOf(event);
  if (!now?.spread) return;
  if (event.cancelable) event.preventDefault();
  zoomBy(now.spread / pinch.spread, pinch);
  frame().scrollBy(pinch.x - now.x, pinch.y - now.y);
  pinch = now;
}, { passive: false });

// A pinch on a trackpad arrives as the wheel with Ctrl.
main.addEventListener("wheel", (event) => {
  if (!inFrame(event) || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  zoomBy(Math.exp(-Math.max(Math.min(event.deltaY, 30), -30) / 100), event);
}, { passive: false });

// The keyboard

const ARROWS = { ArrowLeft: ["x", -1], ArrowRight: ["x", 1], ArrowUp: ["y", -1], ArrowDown: ["y", 1] };
const ZOOMS = { "+": STEP, "=": STEP, "-": 1 / STEP };

// Sideways it keeps to the row. Up and down it takes the nearest in the next row.
function nextTo(card, [axis, sign]) {
  const from = faceOf(card);
  const ahead = cards().filter((each) => (faceOf(each)[axis] - from[axis]) * sign > 1);
  return least(ahead, (each) => Math.abs(faceOf(each).x - from.x) + 1000 * Math.abs(faceOf(each).y - from.y));
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target.id === "tree-find" && target.value && ["Enter", "ArrowDown"].includes(key)) {
    event.preventDefault();
    document.querySelector("#tree-found li:not([hidden]) a")?.[key === "Enter" ? "click" : "focus"]();
  }
  const card = target.closest(".tree-card");
  if (card && key in ZOOMS) zoomBy(ZOOMS[key], faceOf(card));
  if (!card || !(key in ARROWS)) return;
  event.preventDefault();
  const next = nextTo(card, ARROWS[key]);
  if (!next) return;
  focusOn(next);
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
});

// Each piece of paper shows a copy of the drawing, which is too much to keep at other times.

const copies = () => document.querySelectorAll("#tree-paper use");
addEventListener("click", ({ target }) => {
  if (target.closest("#tree-print [data-print]")) document.documentElement.classList.add("with-secrets");
}, true);
addEventListener("beforeprint", () => {
  if (frame()) mark([]);
  for (const copy of copies()) copy.setAttribute("href", copy.dataset.href);
});
addEventListener("afterprint", () => {
  document.documentElement.classList.remove("with-secrets");
  for (const copy of copies()) copy.removeAttribute("href");
});
