// Whom the reader is at on the family tree, kept through a refresh or a visit to a form.

import { centre, centreAmong, draw, faceOf, frame, isInView, makeReadable, middleOf, zoom, zoomBy } from "./family-tree-view.js";

const KEPT = "family-tree";

export const cards = () => [...document.querySelectorAll("#tree-svg .tree-card")];
const linkOf = (card) => card.querySelector("a");
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const least = (things, cost) => things.map((each) => [cost(each), each]).sort(([a], [b]) => a - b)[0]?.[1];

let currentId; // The one card that the Tab key stops at.
export const current = () => document.getElementById(currentId) ?? document.querySelector(".tree-first") ?? cards()[0];

function makeCurrent(card) {
  for (const link of frame().querySelectorAll("a:not([tabindex='-1'])")) link.setAttribute("tabindex", -1);
  linkOf(card).setAttribute("tabindex", 0);
  currentId = card.id;
}

export function focusOn(card) {
  makeCurrent(card);
  linkOf(card).focus({ preventScroll: true });
}

export function mark(found) {
  for (const card of cards()) card.classList.toggle("tree-found", found.includes(card));
}

export function goTo(card) {
  makeReadable();
  centre(card);
  focusOn(card);
  mark([card]);
}

const everyone = () => [...document.querySelectorAll("#tree-found a")].map((each) => each.getAttribute("href").replace("?of=", "tree-"));

function inTheFrame(card) {
  const [face, box] = [faceOf(card), frame().getBoundingClientRect()];
  return { x: face.x - box.x, y: face.y - box.y };
}

function place() {
  if (!frame()) return null;
  const middle = middleOf(frame());
  const anchor = isInView(current()) ? current() : least(cards(), (each) => distance(faceOf(each), middle));
  const hadFocus = frame().contains(document.activeElement);
  return { family: frame().dataset.panel, id: anchor.id, at: inTheFrame(anchor), zoom, people: everyone(), hadFocus, scroll: scrollY };
}

// Whoever was being looked at stays where they were. Anyone new is marked, and returned.
function returnTo(was) {
  draw();
  const anchor = was?.family === frame().dataset.panel && document.getElementById(was.id);
  if (anchor) {
    zoomBy(was.zoom / zoom);
    const at = inTheFrame(anchor);
    frame().scrollBy(at.x - was.at.x, at.y - was.at.y);
    currentId ??= was.id;
  } else {
    centreAmong(current(), document.querySelectorAll(".tree-close"));
  }
  (was?.hadFocus ? focusOn : makeCurrent)(current());
  const known = new Set(was?.people);
  const added = everyone().flatMap((id) => (was && !known.has(id) && document.getElementById(id)) || []);
  mark(added);
  return added;
}

let before = null;

addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "page") before = place();
});

addEventListener("morphed", ({ target }) => {
  if (target.id !== "page" || !frame()) return;
  returnTo(before);
  // The swap scrolls the page after whatever has the focus, which the frame has now done instead.
  if (before?.hadFocus) scrollTo(scrollX, before.scroll);
});

addEventListener("resize", () => frame() && draw());

addEventListener("click", ({ target }) => {
  if (target.closest(".tree-panel a:not([data-tree-anew]), #tree-add")) sessionStorage.setItem(KEPT, JSON.stringify(place()));
});

const kept = JSON.parse(sessionStorage.getItem(KEPT));
sessionStorage.removeItem(KEPT);
if (frame()) {
  const isThisCampaign = kept?.family.startsWith(location.pathname);
  const [added] = returnTo(isThisCampaign ? kept : null);
  added?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
