// The Print link, and unfolding for the printer what a screen keeps folded.

let unfolded = [];

addEventListener("click", (event) => {
  if (!event.target.closest("[data-print]")) return;
  event.preventDefault();
  print();
});

addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details[data-on-paper]:not([open])")];
  for (const details of unfolded) details.open = true;
  // A text box cannot run over a page, so its words are printed from a paragraph.
  for (const copy of document.querySelectorAll("[data-copy-of]")) {
    copy.textContent = copy.parentElement.querySelector(copy.dataset.copyOf).value;
  }
});

addEventListener("afterprint", () => {
  for (const details of unfolded) details.open = false;
});
