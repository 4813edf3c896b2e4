// Dragging on the field: anyone scrolls it with a mouse, and the Narrator paints it or moves a unit.

import { draw, erase, nameOf, say } from "./field-marks.js";
import * as view from "./field-view.js";

const SLACK = 6; // Pixels that a click may wander.
const root = document.documentElement;
const mode = () => document.querySelector("#field-modes :checked")?.value;
const isPainting = () => ["brush", "box"].includes(mode());
const screenOf = ({ clientX, clientY }) => [clientX, clientY];
const squareUnder = (event) => view.inside(view.placeOf(screenOf(event)));
const chosenOrder = () => document.querySelector("#give-order [name=order]")?.value;

let orderWhenPlacing;
let drag = null;
let endedAt = -Infinity;
let corner = null; // Of a box that is being chosen by the keyboard.

// The click that ends a drag is no tap.
export const dragged = () => performance.now() - endedAt < 100;

function send(id, values) {
  const form = document.getElementById(id);
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
  form.requestSubmit();
}

function box([ax, ay], [bx, by]) {
  const span = (a, b) => Array.from({ length: Math.abs(a - b) + 1 }, (_, at) => Math.min(a, b) + at);
  return span(ax, bx).flatMap((x) => span(ay, by).map((y) => [x, y]));
}

// Each square shares a side with the last, so that a wall or a river has no gaps.
function extend(squares, [toX, toY]) {
  for (let [x, y] = squares.at(-1); x !== toX || y !== toY; squares.push([x, y])) {
    if (Math.abs(toX - x) >= Math.abs(toY - y)) x += Math.sign(toX - x);
    else y += Math.sign(toY - y);
  }
  return squares;
}

function preview(squares) {
  const { SIDE } = view;
  draw("stroke", "path", { d: squares.map(([x, y]) => `M${x * SIDE} ${y * SIDE}h${SIDE}v${SIDE}h-${SIDE}z`).join("") });
}

function paint(squares) {
  preview(squares);
  send("paint", { squares: [...new Set(squares.map(nameOf))].join(" ") });
}

function stopPlacing() {
  delete root.dataset.fieldPlacing;
  say("");
}

// A tap or Enter on a square. It says whether a tool has used it.
export function useTool(square, unit) {
  if (mode() === "box" && !corner) {
    preview([(corner = square)]);
    say("Now choose the opposite corner.");
  } else if (isPainting()) {
    paint(box(corner ?? square, square));
    corner = null;
  } else if (root.dataset.fieldPlacing) {
    send("move-unit", { unit: root.dataset.fieldPlacing, square: nameOf(square) });
    stopPlacing();
  } else {
    const chosen = mode() && !unit && document.querySelector("[data-place]");
    if (chosen) send("move-unit", { unit: chosen.dataset.place, square: nameOf(square) });
    return Boolean(chosen);
  }
  return true;
}

function painting(event) {
  const start = squareUnder(event);
  let squares = [start];
  return {
    move(moved) {
      squares = mode() === "box" ? box(start, squareUnder(moved)) : extend(squares, squareUnder(moved));
      preview(squares);
    },
    end() {
      corner = null;
      paint(squares);
    },
  };
}

function carrying(counter) {
  return {
    move(moved) {
      const [x, y] = squareUnder(moved).map((each) => (each + 0.5) * view.SIDE);
      const ghost = draw("carried", "g", { transform: `translate(${x} ${y})` });
      if (!ghost.firstChild) ghost.append(counter.querySelector(".token").cloneNode(true));
    },
    end: (ended) => send("move-unit", { unit: counter.dataset.unit, square: nameOf(squareUnder(ended)) }),
  };
}

function scrolling(event) {
  const held = { size: view.size(), place: view.placeOf(screenOf(event)) };
  return { move: (moved) => view.show(held, screenOf(moved)), end() {} };
}

function dragFor(event) {
  if (isPainting()) return painting(event);
  if (event.pointerType !== "mouse") return null;
  const counter = document.querySelector("#move-unit") && event.target.closest(".counter");
  return counter ? carrying(counter) : scrolling(event);
}

function drop() {
  [drag, corner] = [null, null];
  for (const name of ["stroke", "carried"]) erase(name);
}

export function listenForTools(frame) {
  frame.addEventListener("dragstart", (event) => event.preventDefault());
  frame.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return drop(); // A second finger makes it a pinch.
    const tool = event.button === 0 && event.target !== frame && dragFor(event);
    drag = tool ? { ...tool, from: screenOf(event) } : null;
  });
}

addEventListener("pointermove", (event) => {
  if (!drag || !view.frame()) return;
  drag.hasMoved ||= Math.hypot(event.clientX - drag.from[0], event.clientY - drag.from[1]) > SLACK;
  if (drag.hasMoved) drag.move(event);
});

addEventListener("pointerup", (event) => {
  if (drag?.hasMoved) {
    drag.end(event);
    endedAt = performance.now();
    erase("carried");
  }
  drag = null;
});

addEventListener("pointercancel", drop);
addEventListener("htmx:afterRequest", ({ detail }) => detail.elt.id === "paint" && !drag?.hasMoved && !corner && erase("stroke"));

addEventListener("change", ({ target }) => {
  if (target.name === "terrain") say(`${target.parentElement.textContent}: ${target.parentElement.title}`);
  if (target.name === "mode") drop();
});

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !view.frame()) return;
  drop();
  stopPlacing();
});

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-place]");
  if (!button) return;
  root.dataset.fieldPlacing = button.dataset.place;
  orderWhenPlacing = chosenOrder();
  dispatchEvent(new Event("placing"));
});

// The tool belongs to the selected unit, and must not take a tap meant for another, or for an order.
addEventListener("morphed", () => {
  const key = root.dataset.fieldPlacing;
  const isSelected = document.querySelector(`[data-place="${key}"]`);
  if (key && (!isSelected || chosenOrder() !== orderWhenPlacing)) stopPlacing();
});
