// Small conveniences: closing, copying, filtering a list, and the keyboard.

let opener = null; // What opened the panel, to give the focus back to.

function close(selector) {
  const overlay = document.querySelector(selector);
  if (!overlay.firstElementChild) return false;
  overlay.replaceChildren();
  if (selector === "#panel") opener?.focus();
  return true;
}

addEventListener("click", ({ target }) => {
  const closer = target.closest("[data-close]");
  if (closer) close(closer.dataset.close);
  if (target.id === "panel") close("#panel");

  const copier = target.closest("[data-copy]");
  if (copier) {
    // The newer clipboard API is missing over plain HTTP, which is what a home network has.
    copier.previousElementSibling.select();
    if (document.execCommand("copy")) copier.textContent = "Copied";
  }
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

function filter(search) {
  const list = document.querySelector(search.dataset.filter);
  const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\w ]/g, "");
  const words = plain(search.value).split(" ").filter(Boolean);
  for (const row of list.querySelectorAll("[data-words]")) {
    row.hidden = !words.every((word) => plain(row.dataset.words).includes(word));
  }
  for (const group of list.querySelectorAll("details, section")) {
    group.hidden = !group.querySelector("[data-words]:not([hidden])");
    if (words.length) group.open = true;
  }
}

addEventListener("input", ({ target }) => target.dataset.filter && filter(target));

addEventListener("morphed", ({ target }) => {
  for (const search of document.querySelectorAll("[data-filter]")) if (search.value) filter(search);
  if (target.id === "panel" && !target.contains(document.activeElement)) {
    opener = document.activeElement;
    target.querySelector("h2").focus();
  }
});

// A search keeps its place in the address, for a reload or a link.
addEventListener("htmx:afterRequest", ({ detail: { elt, successful, xhr } }) => {
  if (successful && elt.matches("[data-address]")) history.replaceState(null, "", xhr.responseURL);
});

// The faces of real dice are for one roll, even on a form that keeps its other values.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const faces = detail.elt.elements?.faces;
  if (faces && detail.xhr.status < 400) faces.value = "";
});
