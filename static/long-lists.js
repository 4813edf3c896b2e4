// Long lists: filtering one, and fetching the rows that a large page leaves out.

// As `fold` in campaigns/text.py, and without punctuation.
const LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ħ: "h", ı: "i", ß: "ss", ς: "σ", ʼ: "" };
const plain = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\p{P}]/gu, "").replace(/./gu, (each) => LETTERS[each] ?? each);

// What a large page leaves out. The address names it, so that each refresh has it too.
function fetchMore(parts) {
  const address = new URL(location);
  for (const part of parts) {
    if (!address.searchParams.getAll("more").includes(part.dataset.more)) address.searchParams.append("more", part.dataset.more);
  }
  if (address.href === location.href) return;
  history.replaceState(history.state, "", address);
  htmx.trigger(document.body, "refresh");
}

const fillOpenFolds = () => fetchMore(document.querySelectorAll("details[open] > p[data-more], details[data-more]"));
fillOpenFolds();
addEventListener("toggle", fillOpenFolds, true);
addEventListener("morphed", fillOpenFolds);
addEventListener("htmx:configRequest", ({ detail: { elt, formData } }) => {
  if (!elt.matches("[data-address]")) return;
  for (const name of new URL(location).searchParams.getAll("more")) formData.append("more", name);
});
addEventListener("click", ({ target }) => target.matches("button[data-more]") && fetchMore([target]));
// Or a new row could push a ticked one off the list, and out of its form.
addEventListener("change", ({ target }) => {
  if (target.type === "checkbox") fetchMore(target.closest("ul")?.querySelectorAll("button[data-more]") ?? []);
});

function filter(search) {
  const list = document.querySelector(search.dataset.filter);
  const words = plain(search.value).split(/\s/).filter(Boolean);
  for (const row of list.querySelectorAll("[data-words]")) {
    row.hidden = !words.every((word) => plain(row.dataset.words).includes(word));
  }
  if (words.length) fetchMore(list.querySelectorAll("button[data-more]"));
  for (const group of list.querySelectorAll(":is(details, section):not([data-words] *)")) {
    group.hidden = words.length > 0 && !group.querySelector("[data-words]:not([hidden])");
    if (words.length) group.open = true;
  }
  list.querySelector(".no-match")?.remove();
  if (words.length && !list.querySelector("[data-words]:not([hidden]), button[data-more]")) {
    const line = document.createElement(list.matches("ul, ol") ? "li" : "p");
    list.append(Object.assign(line, { className: "empty no-match", textContent: "Nothing matches." }));
  }
}

addEventListener("input", ({ target }) => target.dataset.filter && filter(target));

addEventListener("morphed", () => {
  for (const search of document.querySelectorAll("[data-filter]")) if (search.value) filter(search);
});

// A search keeps its place in the address, for a reload or a link.
addEventListener("htmx:afterRequest", ({ detail: { elt, xhr } }) => {
  if (xhr.status === 200 && elt.matches("[data-address]")) history.replaceState(null, "", xhr.responseURL);
});

// Paper has no Show all. The browser prints as soon as this returns, so the request must block.
addEventListener("beforeprint", () => {
  const cutShort = document.querySelectorAll("button[data-more]:not(details:not([open]) *)");
  if (!cutShort.length) return;
  fetchMore(cutShort);
  const xhr = new XMLHttpRequest();
  xhr.open("GET", location.href, false);
  xhr.setRequestHeader("HX-Request", "true");
  try {
    xhr.send();
  } catch {
    return; // Each list's last row still says how many are left out.
  }
  const page = document.querySelector("#page");
  if (xhr.status === 200 && xhr.responseText) htmx.swap(page, xhr.responseText, { swapStyle: "morph" }, { contextElement: page });
});
