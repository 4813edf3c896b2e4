// Lists in a form: there is always an empty row at the end, and a row shows only what it needs.

const BOXES = "input:not([type=hidden]), select";
const rowsOf = (list) => [...list.querySelectorAll(":scope > [data-row]")];
const isEmpty = (row) => [...row.querySelectorAll(BOXES)].every((box) => !box.value.trim());

export function growTo(list, count) {
  const { list: prefix, most } = list.dataset;
  const template = list.querySelector(":scope > template");
  for (let at = rowsOf(list).length; at < Math.min(count, most); at++) {
    template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll(`${prefix}-__prefix__`, `${prefix}-${at}`));
    list.querySelector(":scope > [name$=TOTAL_FORMS]").value = at + 1;
  }
}

// A suggested name says whether its row needs the second line, such as for Talented's ability.
function showSecondLine(row) {
  const line = row.querySelector(":scope > .second");
  if (!line) return;
  const [name, box] = [row.querySelector(BOXES), line.querySelector(BOXES)];
  const typed = name.value.trim().toLowerCase();
  const { asks, among } = [...(name.list?.options ?? [])].find(({ value }) => value.toLowerCase() === typed)?.dataset ?? {};
  line.hidden = !(asks || box.value || box.matches(":focus, [aria-invalid]"));
  if (asks && box.matches("input")) {
    box.placeholder = asks;
    box.setAttribute("list", among);
  }
}

function update(list) {
  const rows = rowsOf(list);
  if (!rows.length || rows.at(-1).hidden || !isEmpty(rows.at(-1))) growTo(list, rows.length + 1);
  // A list at its limit offers its removed rows again.
  const isFull = rows.length >= list.dataset.most && !(isEmpty(rows.at(-1)) && !rows.at(-1).hidden);
  for (const row of rowsOf(list)) {
    if (isFull) row.hidden = false;
    row.classList.toggle("unfilled", isEmpty(row));
    showSecondLine(row);
  }
}

// Removed rows keep their numbers, and the server skips them for being empty.
export function tidy(form) {
  for (const list of form.querySelectorAll("[data-list]")) {
    for (const row of rowsOf(list).slice(0, -1)) row.hidden = isEmpty(row);
    update(list);
  }
}

addEventListener("input", ({ target }) => {
  for (let list = target.closest("[data-list]"); list; list = list.parentNode.closest("[data-list]")) update(list);
});

addEventListener("click", ({ target }) => {
  const row = target.closest("[data-remove]")?.closest("[data-row]");
  if (!row) return;
  row.hidden = true;
  for (const box of row.querySelectorAll(BOXES)) box.value = "";
  row.dispatchEvent(new Event("input", { bubbles: true }));
});

// Enter goes on to the next row, or to a box of this row that must be filled.
addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || !target.matches("[data-row] input")) return;
  event.preventDefault();
  // After the browser has put in the suggestion that Enter may have picked.
  setTimeout(() => {
    const boxes = [...target.form.querySelectorAll(BOXES)];
    const isOptional = (box) => box.matches(".number:not([placeholder='']), .second select");
    boxes.slice(boxes.indexOf(target) + 1).find((box) => box.offsetParent && !isOptional(box))?.focus();
  });
});
