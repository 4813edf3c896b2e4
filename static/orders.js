// Choosing a unit and an order. The choice lives in the page's address, so a live refresh keeps it.

const NOT_CHOICES = ["csrfmiddlewaretoken", "key", "seen", "faces"];
let wanted = null; // The address whose answer should be brought into view.

// The address also names the folds that were fetched, and they outlast a choice.
function withFolds(choice) {
  const address = new URL(choice, location);
  for (const name of new URL(location).searchParams.getAll("more")) address.searchParams.append("more", name);
  return address.href;
}

function choose(address) {
  history.replaceState(null, "", address);
  htmx.trigger(document.body, "refresh");
}

function give({ dataset }) {
  const button = document.querySelector("#tapped-on-field");
  if (!button) return;
  [button.name, button.value] = dataset.target ? ["target", dataset.target] : ["square", dataset.square];
  button.click();
  button.name = "";
}

const litBy = ({ target }) => target.closest("#battlefield :is([data-target], [data-square])");

addEventListener("click", (event) => {
  const link = event.target.closest("a[data-pick]");
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link) event.preventDefault();
  // The second half of a double tap may land on something that has only just lit up.
  if (event.detail > 1) return;
  if (litBy(event)) give(litBy(event));
  else if (link) choose((wanted = withFolds(link.getAttribute("href"))));
});

addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || event.repeat || event.defaultPrevented || !litBy(event)) return;
  event.preventDefault();
  give(litBy(event));
});

// Glory, a partner or a distance changes the chances.
addEventListener("change", ({ target }) => {
  if (!target.closest("[data-picks]") || NOT_CHOICES.includes(target.name)) return;
  const chosen = [...new FormData(target.form)].filter(([name, value]) => value && !NOT_CHOICES.includes(name));
  choose(withFolds(`?${new URLSearchParams(chosen)}`));
});

// An order is answered with the page as it is with nothing chosen.
addEventListener("htmx:configRequest", ({ detail: { elt, headers } }) => {
  if (elt.matches("[data-ends-choice]")) headers["HX-Current-URL"] = withFolds(location.pathname);
});

addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  if (!elt.matches("[data-ends-choice]") || xhr.status >= 300) return;
  history.replaceState(null, "", withFolds(location.pathname));
  wanted = location.href;
});

// What was tapped is often gone, so the keyboard goes on from where the next tap is.
addEventListener("morphed", () => {
  if (wanted !== location.href) return;
  wanted = null;
  const card = document.querySelector("#chosen-title");
  (card ?? document.querySelector("#latest-in-battle"))?.focus({ preventScroll: true });
  document.querySelector("#battlefield")?.scrollIntoView({ block: "nearest" });
  if (!card || document.querySelector("#battlefield [data-square]")) return;
  document.querySelector("#ways > *, #common-orders, #unit-numbers")?.scrollIntoView({ block: "nearest" });
});
