// The field of a battle: taps, the keyboard's cursor, and keeping what matters in view.

import { dragged, listenForTools, useTool } from "./field-tools.js";
import { draw, erase, nameOf, say, squareOf } from "./field-marks.js";
import * as view from "./field-view.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": "in", "=": "in", "-": "out", 0: "whole" };
const ROOMY = 30; // Pixels a square. If the whole field has less, it opens on the units.
const TOO_SMALL = 20; // For a finger to be sure of a square.
const byFinger = () => matchMedia("(pointer: coarse)").matches;
const all = (selector) => [...view.frame().querySelectorAll(selector)];
const squaresOf = (selector) => all(selector).map(squareOf);
const unitAt = (square) => all(`[data-at="${square}"]`).at(-1)?.lastElementChild;
const thingAt = (square) => unitAt(square) ?? all(`[data-square="${square}"]`)[0];
const press = (element) => element?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

let known = {}; // The field as it was when it was last drawn.
let cursor = null;
let beforeOrder = null; // The view to go back to once an order is given.

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function point(square) {
  cursor = square;
  const { kinds, of } = JSON.parse(view.frame().dataset.squares);
  const [x, y] = square;
  draw("cursor", "rect", { x: x * view.SIDE, y: y * view.SIDE, width: view.SIDE, height: view.SIDE, rx: 4 });
  const reach = thingAt(square)?.matches("[data-square]") ? " (in reach)" : "";
  say(unitAt(square)?.getAttribute("aria-label") ?? `${nameOf(square)}${reach} · ${kinds[of[y * view.columns() + x]]}`);
}

function dropCursor() {
  cursor = null;
  erase("cursor");
}

function takeFocus() {
  view.frame()?.focus({ preventScroll: true });
  cursor = null;
}

function open() {
  view.zoom(0);
  const units = squaresOf(".counter");
  if (units.length && view.size() < ROOMY && !document.querySelector("#paint")) view.fit(units, view.TAP);
}

function follow() {
  const frame = view.frame();
  if (!frame) return void (known = {});
  const chosen = squaresOf(".is-chosen");
  const targets = squaresOf("[data-target]");
  const lit = frame.querySelector("#field-lit > path")?.getAttribute("d");
  const now = { frame, box: view.picture().getAttribute("viewBox"), chosen: all(".is-chosen")[0]?.id, lit: `${lit}${targets}`, hasSquares: Boolean(lit) };
  if (frame !== known.frame) {
    view.listenTo(frame);
    listenForTools(frame);
  }
  if (frame !== known.frame || now.box !== known.box) {
    [cursor, beforeOrder] = [null, null];
    open();
  }
  if (now.lit !== known.lit) lightUp(chosen, targets, now.hasSquares);
  if (now.chosen !== known.chosen && chosen.length) view.bringIntoView(chosen[0]);
  // A finger's last square means nothing once its choice is over. The keyboard goes on from its own.
  if (known.chosen && !now.chosen && !frame.matches(":focus-visible, :has(:focus-visible)")) dropCursor();
  if (cursor && now.lit === known.lit) point(cursor);
  else say("");
  known = now;
}

function lightUp(chosen, targets, hasSquares) {
  if (!hasSquares && !targets.length) {
    if (beforeOrder) view.show(beforeOrder);
    if (beforeOrder && cursor) view.bringIntoView(cursor);
    return void (beforeOrder = null);
  }
  // The next choice is a square, so the arrow keys belong to the field.
  if (hasSquares && !known.hasSquares && known.frame) setTimeout(takeFocus);
  beforeOrder ??= view.current();
  const size = Math.max(view.size(), byFinger() ? view.TAP : 0);
  if (hasSquares && chosen.length) {
    if (byFinger()) view.show({ size, place: chosen[0].map((each) => each + 0.5) });
    document.querySelector("#field").scrollIntoView({ block: "nearest" });
  } else if (targets.length && (byFinger() || !view.areInView([...chosen, ...targets]))) {
    view.fit([...chosen, ...targets], size);
  }
}

// However small a counter is drawn, a finger has 44 pixels in which to find it.
function nearestUnit([x, y]) {
  const away = (each) => Math.max(...squareOf(each).map((at, axis) => Math.abs(at + 0.5 - [x, y][axis])));
  const near = all("#field-units a").filter((each) => away(each) * view.size() <= view.TAP / 2);
  return near.sort((a, b) => away(a) - away(b))[0];
}

addEventListener("click", (event) => {
  const way = event.target.closest("[data-zoom]")?.dataset.zoom;
  if (way) return view.step(way);
  if (!event.target.closest("#field-frame > svg") || !event.detail) return;
  if (dragged()) return stop(event);
  const screen = [event.clientX, event.clientY];
  const place = view.placeOf(screen);
  const square = view.inside(place);
  point(square);
  if (useTool(square, unitAt(square))) return stop(event);
  // A player cannot take an order back, so a tap that might miss zooms in instead.
  const isOrder = event.target.matches("[data-square], [data-target]");
  const isCrowded = all("[data-square], [data-target]").some(
    (each) => each !== event.target && squareOf(each).every((at, axis) => Math.abs(at - square[axis]) <= 1),
  );
  if (isOrder && isCrowded && event.pointerType === "touch" && view.size() < TOO_SMALL) {
    view.zoom(view.TAP, screen);
    return stop(event);
  }
  if (!thingAt(square)) press(nearestUnit(place));
}, true);

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!target.closest("#field-frame") || event.ctrlKey || event.metaKey || event.altKey) return;
  const from = cursor ?? squaresOf(".is-chosen")[0] ?? view.inside(view.current().place);
  if (key in ARROWS) {
    point(view.inside(from.map((each, axis) => each + ARROWS[key][axis])));
    view.bringIntoView(cursor);
    view.frame().focus({ preventScroll: true });
  } else if (key in ZOOMS) {
    view.step(ZOOMS[key]);
    view.bringIntoView(from);
  } else if (key === "Enter" || key === " ") {
    if (!event.repeat && !useTool(from, unitAt(from))) press(thingAt(from));
  } else return;
  stop(event);
}, true);

addEventListener("focusin", ({ target }) => {
  if (!target.matches("#field-frame *:focus-visible")) return;
  point(squareOf(target));
  view.bringIntoView(cursor);
});

addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType === "mouse" && target.closest("#field-frame .counter")) point(squareOf(target));
});

// The button that was pressed may be below the field. The next key belongs to the field.
addEventListener("placing", () => {
  document.querySelector("#field").scrollIntoView({ block: "nearest" });
  takeFocus();
  say("Choose an empty square. Choose the unit itself to leave it there.");
});

addEventListener("resize", () => view.frame() && view.zoom(view.size()));
addEventListener("morphed", follow);
follow();
