// Which part of the family tree is in its frame. The browser scrolls it, and this sizes it.

const CLOSEST = 1.6;
const FAR = 0.8; // Beyond this the small print cannot be read.

export const frame = () => document.getElementById("tree-frame");
const drawing = () => document.getElementById("tree-svg");
export const middleOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
};
export const faceOf = (card) => middleOf(card.querySelector(".tree-face"));

export let zoom = 1;

function fitting() {
  const { width, height } = drawing().viewBox.baseVal;
  return Math.min((frame().offsetWidth - 4) / width, (frame().offsetHeight - 4) / height, 1);
}

// A refresh of the page takes away all that is set here.
export function draw() {
  const { width, height } = drawing().viewBox.baseVal;
  frame().style.setProperty("--tree-top", `${frame().getBoundingClientRect().top + scrollY}px`);
  const least = fitting();
  zoom = Math.min(Math.max(zoom, least), CLOSEST);
  Object.assign(drawing().style, { width: `${width * zoom}px`, height: `${height * zoom}px` });
  drawing().classList.toggle("tree-far", zoom < FAR);
  document.querySelector("[data-tree=in]").setAttribute("aria-disabled", zoom === CLOSEST);
  document.querySelector("[data-tree=out]").setAttribute("aria-disabled", zoom === least);
  document.querySelector("[data-tree=all]").textContent = zoom === least && least < 1 ? "Full size" : "Fit";
}

// The point `about` stays where it is on the screen.
export function zoomBy(factor, about = middleOf(frame())) {
  const [before, was] = [drawing().getBoundingClientRect(), zoom];
  zoom *= factor;
  if (Math.abs(zoom - 1) < 1e-6) zoom = 1;
  draw();
  const after = drawing().getBoundingClientRect();
  const moved = (axis) => after[axis] + ((about[axis] - before[axis]) * zoom) / was - about[axis];
  frame().scrollBy(moved("x"), moved("y"));
}

// Between the whole tree, and its ordinary size around `card`.
export function fitOrReturn(card) {
  if (zoom > fitting()) return zoomBy(0);
  zoomBy(1 / zoom);
  centre(card);
}

export function makeReadable() {
  if (zoom < FAR) zoomBy(1 / zoom);
}

export function centre(card) {
  const [at, middle] = [middleOf(card), middleOf(frame())];
  frame().scrollBy(at.x - middle.x, at.y - middle.y);
}

// On the middle of them all, as far as `card` stays whole in the frame.
export function centreAmong(card, others) {
  const boxes = [card, ...others].map((each) => each.getBoundingClientRect());
  const [own, view] = [boxes[0], frame().getBoundingClientRect()];
  const shift = (start, end) => {
    const middle = (Math.min(...boxes.map((each) => each[start])) + Math.max(...boxes.map((each) => each[end]))) / 2;
    return Math.min(Math.max(middle - (view[start] + view[end]) / 2, own[end] - view[end]), own[start] - view[start]);
  };
  frame().scrollBy(shift("left", "right"), shift("top", "bottom"));
}

export function isInView(card) {
  const [{ x, y }, box] = [faceOf(card), frame().getBoundingClientRect()];
  return box.left < x && x < box.right && box.top < y && y < box.bottom;
}
