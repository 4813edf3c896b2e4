// Which part of a map is in its frame, and drawing that. A position is from 0 to 1, across and down.

const ACROSS = 10_000;
const SIDES = ["below", "above", "right", "left"];

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
export const part = (name) => document.getElementById(`map-${name}`);
export const positionOf = (pin) => ({ x: pin.dataset.x / ACROSS, y: pin.dataset.y / ACROSS });
export const stored = (fraction) => Math.round(clamp(fraction, 0, 1) * ACROSS);

// The position in the middle of the frame. At zoom 1, the whole map fits.
export const view = { x: 0.5, y: 0.5, zoom: 1 };

let frame, whole, deepest; // The frame's size, the map's at zoom 1, and the greatest zoom.
let pins = [];
let labelledAt;

const size = () => ({ width: whole.width * view.zoom, height: whole.height * view.zoom });

// A refresh of the page takes away every style that was set here.
export function measure() {
  const { width, height } = part("frame").parentElement.dataset;
  frame = { width: part("frame").clientWidth, height: part("frame").clientHeight };
  const scale = Math.min(frame.width / width, frame.height / height);
  whole = { width: width * scale, height: height * scale };
  deepest = Math.max(4, 2 / scale);
  pins = [...document.querySelectorAll(".map-pin")].map((element) => {
    const label = element.querySelector(".map-label");
    return { element, label, ...positionOf(element), width: label.offsetWidth, height: label.offsetHeight };
  });
  for (const each of pins) place(each.element, each);
  labelledAt = null;
  draw();
}

export function place(element, { x, y }) {
  Object.assign(element.style, { left: `${x * 100}%`, top: `${y * 100}%` });
}

export function draw() {
  view.zoom = clamp(view.zoom, 1, deepest);
  const { width, height } = size();
  const [across, down] = [Math.min(frame.width / width, 1) / 2, Math.min(frame.height / height, 1) / 2];
  view.x = clamp(view.x, across, 1 - across);
  view.y = clamp(view.y, down, 1 - down);
  const [left, top] = [frame.width / 2 - view.x * width, frame.height / 2 - view.y * height];
  Object.assign(part("sheet").style, { width: `${width}px`, height: `${height}px`, transform: `translate(${left}px, ${top}px)` });
  part("frame").classList.add("is-drawn");
  part("frame").classList.toggle("is-zoomed", view.zoom > 1);
  document.querySelector("[data-map=in]").setAttribute("aria-disabled", view.zoom === deepest);
  document.querySelector("[data-map=out]").setAttribute("aria-disabled", view.zoom === 1);
  if (labelledAt !== view.zoom) arrangeLabels();
  sharpen();
}

// The large file can be megabytes, so it waits until the screen can show the difference.
export function sharpen() {
  const picture = part("sheet").querySelector("[data-larger]");
  const isLarger = picture?.naturalWidth && part("frame").parentElement.dataset.width > picture.naturalWidth;
  if (!isLarger || size().width * devicePixelRatio <= picture.naturalWidth * 1.2) return;
  picture.after(Object.assign(new Image(), { src: picture.dataset.larger, alt: "" }));
  delete picture.dataset.larger;
}

// Each label takes the first side that is free. One that has no room waits for a closer look.
function arrangeLabels() {
  const map = size();
  const [spareX, spareY] = [Math.max(frame.width - map.width, 0) / 2, Math.max(frame.height - map.height, 0) / 2];
  const overlap = (a, b) => a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
  const fits = ([x, y, width, height]) => x >= -spareX && y >= -spareY && x + width <= map.width + spareX && y + height <= map.height + spareY;
  const taken = pins.map(({ x, y }) => [x * map.width - 10, y * map.height - 28, 20, 28]);
  for (const { element, width, height, ...at } of pins) {
    const [x, y] = [at.x * map.width, at.y * map.height];
    const corners = [[x - width / 2, y + 2], [x - width / 2, y - 31 - height], [x + 13, y - 18 - height / 2], [x - 13 - width, y - 18 - height / 2]];
    const boxes = corners.map((corner) => [...corner, width, height]);
    const side = boxes.findIndex((box) => fits(box) && !taken.some((other) => overlap(box, other)));
    element.dataset.side = SIDES[side] ?? "none";
    if (side >= 0) taken.push(boxes[side]);
  }
  labelledAt = view.zoom;
}

export function positionAt({ clientX, clientY }) {
  const box = part("sheet").getBoundingClientRect();
  return { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
}

// The position `about` stays where it is on the screen.
export function zoomBy(factor, about = { ...view }) {
  const zoom = clamp(view.zoom * factor, 1, deepest);
  for (const axis of ["x", "y"]) view[axis] = about[axis] + ((view[axis] - about[axis]) * view.zoom) / zoom;
  view.zoom = zoom < 1.001 ? 1 : zoom;
  draw();
}

// The zoom at which the map leaves no part of the frame empty.
export const filling = () => Math.max(frame.width / whole.width, frame.height / whole.height);

export const isDeepest = () => view.zoom === deepest;

// In pixels. Returns how much of the way down the map could not go.
export function panBy(across, down) {
  const { width, height } = size();
  view.x -= across / width;
  const wanted = (view.y -= down / height);
  draw();
  return (view.y - wanted) * height;
}

export function stepFrom({ x, y }, across, down) {
  return { x: clamp(x + across / size().width, 0, 1), y: clamp(y + down / size().height, 0, 1) };
}

export function bringIntoView({ x, y }, margin = 60) {
  const { width, height } = size();
  const [across, down] = [(frame.width / 2 - margin) / width, (frame.height / 2 - margin) / height];
  view.x = clamp(view.x, x - across, x + across);
  view.y = clamp(view.y, y - down, y + down);
  draw();
}
