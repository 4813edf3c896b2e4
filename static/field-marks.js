// What only this browser draws on the field, and says under it.

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const marks = () => document.querySelector("#field-marks");
export const nameOf = ([x, y]) => `${LETTERS[Math.floor(x / 26) - 1] ?? ""}${LETTERS[x % 26]}${y + 1}`;

// Of a counter, of anything in one, or of a lit square.
export const squareOf = (element) => (element.dataset.square ?? element.closest("[data-at]").dataset.at).split(",").map(Number);

// There is one mark of each name.
export function draw(name, tag, attributes) {
  const mark = marks().querySelector(`:scope > .${name}`) ?? marks().appendChild(document.createElementNS(marks().namespaceURI, tag));
  for (const [key, value] of Object.entries({ class: name, ...attributes })) mark.setAttribute(key, value);
  return mark;
}

export const erase = (name) => marks()?.querySelector(`:scope > .${name}`)?.remove();

export function say(text) {
  const line = document.querySelector("#field-says");
  if (line.textContent !== text) line.textContent = text;
}
