// Small conveniences: closing, a sheet's tabs, and the keyboard.

let opener = null; // What opened the panel, to give the focus back to.

function close(selector) {
  const overlay = document.querySelector(selector);
  if (!overlay.firstElementChild) return false;
  overlay.replaceChildren();
  return true;
}

// However the panel comes or goes, it holds the focus while open, and then gives it back.
const panel = document.querySelector("#panel");
const behind = document.querySelectorAll(".skip, #page, #log > .peek, #log-body > :not(#announcer)");

new MutationObserver(() => {
  const isOpen = Boolean(panel.firstElementChild);
  const wasOpen = behind[0].inert;
  if (isOpen && !wasOpen) opener = document.activeElement;
  for (const part of behind) part.inert = isOpen;
  if (isOpen && !panel.contains(document.activeElement)) panel.querySelector("h2").focus();
  if (wasOpen && !isOpen) opener.focus({ preventScroll: true });
}).observe(panel, { childList: true });

// Safari does not focus what is tapped. Keeping the page's place and closing the panel rely on it.
addEventListener("click", ({ target, detail }) => {
  if (detail) target.closest("button, summary, [type=checkbox], [type=radio]")?.focus({ preventScroll: true });
}, true);

addEventListener("click", ({ target }) => {
  const closer = target.closest("[data-close]");
  if (closer) close(closer.dataset.close);
  if (target.id === "panel") close("#panel");
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") ["#notice", "#panel", "#result"].some(close);
  // In a long form, Enter would press the first row's button instead of this row's.
  const row = event.key === "Enter" && event.target.matches("input") && event.target.closest("form li");
  if (row) {
    event.preventDefault();
    row.querySelector("button")?.click();
  }
});

// Before Safari 17.2 and Firefox 130, folds that share a name do not close each other.
addEventListener("toggle", ({ target }) => {
  const name = target.open && target.getAttribute("name");
  for (const other of document.querySelectorAll("details[name][open]:not([data-on-paper])")) {
    if (other !== target && other.getAttribute("name") === name) other.open = false;
  }
}, true);

// A sheet's tabs. The address names the open one, or something in it.
const tabs = () => [...document.querySelectorAll("[role=tab]")].filter((each) => each.offsetParent);
const partOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));

let wanted = document.querySelector("[data-open]"); // Kept while the screen is too wide for its tab.

function openPart(part) {
  wanted = part;
  // On a wide screen the first part is always shown, and has no tab.
  const chosen = tabs().find((each) => partOf(each) === part) ?? tabs()[0];
  for (const tab of chosen ? chosen.parentElement.children : []) {
    tab.setAttribute("aria-selected", tab === chosen);
    partOf(tab).toggleAttribute("data-open", tab === chosen);
  }
}

function followLink(hash) {
  const target = document.getElementById(hash.slice(1));
  const part = target?.closest("[role=tabpanel]");
  if (!part) return;
  openPart(part);
  if (target.matches("details")) target.open = true;
  if (target !== part) target.scrollIntoView();
}

const keepPart = () => openPart(wanted);
keepPart();
followLink(location.hash);
addEventListener("resize", keepPart);
addEventListener("morphed", keepPart);
addEventListener("hashchange", () => followLink(location.hash));

addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  if (link) followLink(link.hash); // The address may name it already.
  const tab = target.closest("[role=tab]");
  if (!tab) return;
  openPart(partOf(tab));
  history.replaceState(null, "", `#${partOf(tab).id}`);
  const above = tab.closest(".sheet").getBoundingClientRect().top;
  if (above < 0) scrollBy(0, above);
});

addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  if (!target.matches("[role=tab]") || altKey || metaKey) return;
  const row = tabs();
  const at = row.indexOf(target);
  const next = { ArrowLeft: row.at(at - 1), ArrowRight: row[at + 1] ?? row[0] }[key];
  next?.focus();
  next?.click();
});

// The faces of real dice are for one roll, even on a form that keeps its other values.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const faces = detail.elt.elements?.faces;
  if (faces && detail.xhr.status < 400) faces.value = "";
});

// What was typed and kept in this browser is not for the next account.
addEventListener("submit", ({ target }) => {
  if (target.matches("[action$='/sign-out/']")) for (const kept of [sessionStorage, localStorage]) kept.clear();
});
