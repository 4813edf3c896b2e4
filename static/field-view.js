// How much of the field shows in its frame. What is kept here outlasts every redraw of the page.

export const SIDE = 48; // Of a square, in the picture's units.
export const TAP = 44;
const LARGEST = 88;
const LEGIBLE = 22; // Below this, a square has no room for text.
const root = document.documentElement;

export const frame = () => document.querySelector("#field-frame");
export const picture = () => frame().firstElementChild;
export const columns = () => picture().viewBox.baseVal.width / SIDE;
const rows = () => picture().viewBox.baseVal.height / SIDE;
export const size = () => picture().getBoundingClientRect().width / columns();

const whole = () => Math.min(frame().offsetWidth / columns(), frame().offsetHeight / rows());
const clamp = (value, least, most) => Math.min(Math.max(value, least), Math.max(most, least));

// In squares, with fractions.
export function placeOf([x, y]) {
  const { left, top } = picture().getBoundingClientRect();
  return [(x - left) / size(), (y - top) / size()];
}

export const inside = ([x, y]) => [clamp(Math.floor(x), 0, columns() - 1), clamp(Math.floor(y), 0, rows() - 1)];

function middle() {
  const { left, top } = frame().getBoundingClientRect();
  return [left + frame().clientWidth / 2, top + frame().clientHeight / 2];
}

export const current = () => ({ size: size(), place: placeOf(middle()) });

// Draws each square so many pixels wide, with a place of the field at a point of the screen.
export function show({ size: wanted, place }, point) {
  root.style.setProperty("--field-shape", columns() / rows());
  const next = clamp(wanted, whole(), LARGEST);
  root.style.setProperty("--field-width", `${Math.floor(next * columns())}px`);
  root.style.setProperty("--field-scale", Math.floor(next * columns()) / columns() / SIDE);
  root.toggleAttribute("data-field-far", next < LEGIBLE);
  const [x, y] = point ?? middle();
  const { left, top } = picture().getBoundingClientRect();
  frame().scrollBy(left + place[0] * size() - x, top + place[1] * size() - y);
}

export const zoom = (wanted, point = middle()) => show({ size: wanted, place: placeOf(point) }, point);

function bounds(squares) {
  const along = (axis) => squares.map((each) => each[axis]);
  const [left, top] = [0, 1].map((axis) => Math.min(...along(axis)));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...along(axis)) + 1);
  return { left, top, right, bottom };
}

// As large as shows all these squares, up to `most` pixels each.
export function fit(squares, most) {
  const { left, top, right, bottom } = bounds(squares);
  const room = Math.min(frame().clientWidth / (right - left + 1), frame().clientHeight / (bottom - top + 1));
  show({ size: Math.min(room, most), place: [(left + right) / 2, (top + bottom) / 2] });
}

export function areInView(squares) {
  const { left, top, right, bottom } = bounds(squares);
  const box = frame().getBoundingClientRect();
  const [from, to] = [placeOf([box.left - 2, box.top - 2]), placeOf([box.right + 2, box.bottom + 2])];
  return left >= from[0] && top >= from[1] && right <= to[0] && bottom <= to[1];
}

export function bringIntoView([x, y]) {
  if (areInView([[x, y]])) return;
  // By no more than shows the square and its neighbors.
  const { place } = current();
  const reach = [frame().clientWidth, frame().clientHeight].map((each) => Math.max(each / size() / 2 - 1.5, 0));
  const nearest = [x, y].map((at, axis) => clamp(place[axis], at + 0.5 - reach[axis], at + 0.5 + reach[axis]));
  show({ size: size(), place: nearest });
}

export function step(way) {
  const next = { in: size() * 1.4, out: size() / 1.4, whole: 0 }[way];
  // Never skip the size that a finger needs.
  zoom(way === "in" && size() < TAP - 1 && next > TAP * 0.8 ? TAP : next);
}

// Two fingers zoom and scroll, as does a touchpad's pinch.
let pinch = null;
const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const between = ([a, b]) => [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];

export function listenTo(element) {
  element.addEventListener("touchstart", ({ touches }) => {
    pinch = touches.length === 2 && { ratio: size() / spread(touches), place: placeOf(between(touches)) };
  }, { passive: true });

  element.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    show({ size: pinch.ratio * spread(event.touches), place: pinch.place }, between(event.touches));
  }, { passive: false });

  element.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(size() * Math.exp(-clamp(event.deltaY, -30, 30) / 100), [event.clientX, event.clientY]);
  }, { passive: false });
}
