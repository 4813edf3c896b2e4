// Swaps that change only what differs, so that focus, scroll and half-typed text stay put.

const CONTROLS = "input, select, textarea";
const LEFT_OUT = ":scope > p[data-more]";
// Attributes that the reader sets, and the server knows nothing of.
const CHOSEN_HERE = { open: "details", "aria-selected": "[role=tab]", "data-open": "[role=tabpanel]" };
const edited = new WeakSet(); // Controls that hold something the server has not been sent.
const sent = new WeakMap(); // Each form's values, as last sent.
const tapped = new WeakMap(); // The same for each submit, which may wait its turn.
let justSaved = null;

const valueOf = (control) => (control.matches("[type=checkbox], [type=radio]") ? control.checked : control.value);
const isMessage = (node) => node.matches?.("[data-message]"); // A refusal's, which a refresh lacks.
const valuesOf = (form) => new Map([...form.elements].map((each) => [each, valueOf(each)]));
// Checking the server's default again would uncheck the reader's choice.
const withItsGroup = (control) =>
  control.type === "radio" && control.form ? [...control.form.elements].filter((each) => each.name === control.name) : [control];
const isHeld = (control) =>
  withItsGroup(control).some((each) => edited.has(each)) || (control === document.activeElement && control.form?.matches("[data-autosave]"));

addEventListener("input", ({ target }) => edited.add(target), true);

addEventListener("submit", (event) => tapped.set(event, valuesOf(event.target)), true);

addEventListener("htmx:beforeRequest", ({ detail: { elt, requestConfig } }) => {
  if (!elt.matches("form")) return;
  const atTheTap = elt.matches("[hx-post]:not([data-autosave])") && tapped.get(requestConfig.triggeringEvent);
  sent.set(elt, atTheTap || valuesOf(elt));
});

addEventListener("htmx:beforeSwap", ({ detail: { requestConfig, xhr } }) => {
  const form = requestConfig.elt;
  justSaved = xhr.status < 300 ? form : null;
  if (!justSaved || !sent.has(form) || form.matches("[data-keep]")) return;
  for (const [control, value] of sent.get(form)) {
    if (!edited.has(control) || valueOf(control) !== value) continue;
    edited.delete(control);
    if (xhr.status === 204) control.value = control.defaultValue;
  }
});

function morphChildren(parent, wanted) {
  const byId = new Map([...parent.children].filter((each) => each.id).map((each) => [each.id, each]));
  const wantedIds = new Set([...wanted.children].map((each) => each.id));
  // Clear the way first: moving a node instead would take its focus.
  for (const [id, node] of byId) if (!wantedIds.has(id)) node.remove();

  let place = parent.firstChild;
  for (const next of [...wanted.childNodes]) {
    // Stray text is skipped rather than moved past, for the same reason.
    const twin = next.id ? byId.get(next.id) : nearestLike(place, next);
    if (!twin || twin.nodeName !== next.nodeName) {
      parent.insertBefore(next, place);
      continue;
    }
    while (place && place !== twin && !place.id) place = dropped(place);
    if (twin === place) place = place.nextSibling;
    else parent.insertBefore(twin, place);
    morph(twin, next);
  }
  while (place) place = dropped(place);
}

function nearestLike(place, next) {
  if (next.nodeType === Node.ELEMENT_NODE) {
    while (place && (place.nodeType !== Node.ELEMENT_NODE || isMessage(place))) place = place.nextSibling;
  }
  return place && !place.id && place.nodeName === next.nodeName ? place : null;
}

function dropped(node) {
  const following = node.nextSibling;
  if (!isMessage(node)) node.remove();
  return following;
}

function morph(node, next) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== next.nodeValue) node.nodeValue = next.nodeValue;
    return;
  }
  if (node.matches("[data-still], input[name=key]") || next.matches("[data-kept]")) return;
  // An open fold that has grown too large to be sent keeps what it holds, and is fetched by name.
  const leftOut = node.matches("details[open]") && !node.querySelector(LEFT_OUT) && next.querySelector(LEFT_OUT);
  if (leftOut) {
    node.dataset.more = leftOut.dataset.more;
    return;
  }
  // Most of a page is as it was. Only a control can hold more than its markup shows.
  if (node.isEqualNode(next) && !node.matches(CONTROLS) && !node.querySelector(CONTROLS)) return;
  // While older text is kept in the box, so is its version: saving it must meet the conflict.
  if (node.matches("input[name=seen]") && node.form !== justSaved && [...node.form.elements].some(isHeld)) return;

  const isControl = node.matches(CONTROLS);
  const value = isControl && valueOf(isHeld(node) && node.name === next.name ? node : next);
  const isOurs = (name) => name in CHOSEN_HERE && node.matches(CHOSEN_HERE[name]);
  for (const { name } of [...node.attributes]) if (!next.hasAttribute(name) && !isOurs(name)) node.removeAttribute(name);
  for (const { name, value } of next.attributes) if (node.getAttribute(name) !== value && !isOurs(name)) node.setAttribute(name, value);
  morphChildren(node, next);
  if (isControl && valueOf(node) !== value) node[typeof value === "boolean" ? "checked" : "value"] = value;
}

// Without its checksum, or a page left open through an upgrade would run two versions of a script.
const nameOf = (file) => (file.getAttribute("href") ?? file.getAttribute("src")).replace(/\.\w{12}\./, ".");
const filesIn = (parent) => [...parent.querySelectorAll("link, script")];
const loaded = new Set(filesIn(document).map(nameOf));

// An answer names the stylesheets and scripts that it needs. Those for print stay last, to win ties.
function loadFiles(fragment) {
  for (const file of filesIn(fragment)) {
    if (loaded.has(nameOf(file))) file.remove();
    else document.querySelector("[media=print]").before(file);
    loaded.add(nameOf(file));
  }
}

htmx.defineExtension("morph", {
  isInlineSwap: () => false,
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    loadFiles(fragment);
    // Keep what was tapped under the finger, even if things above it come or go.
    const anchor = document.activeElement.closest("#main *");
    const top = anchor?.getBoundingClientRect().top;
    morphChildren(target, fragment);
    if (anchor?.isConnected && top >= 0 && top < innerHeight) scrollBy(0, anchor.getBoundingClientRect().top - top);
    justSaved = null;
    htmx.process(target);
    htmx.trigger(target, "morphed");
    return [];
  },
});
