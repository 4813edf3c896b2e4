// The form for a new map. Unlike a portrait, its file waits for the button.

import { whyTooLarge } from "./upload-progress.js";

const form = document.querySelector("#new-map");
const { file, name } = form.elements;
let suggested = "";

file.addEventListener("change", (event) => {
  const [chosen] = file.files;
  // upload.js refuses a file that is too large, and would send any other at once.
  if (!chosen || whyTooLarge(chosen, form.dataset)) return;
  event.stopPropagation();
  if (name.value !== suggested) return;
  name.value = suggested = chosen.name.replace(/\.\w+$/, "").replace(/[_-]+/g, " ").slice(0, name.maxLength);
  name.dispatchEvent(new Event("input", { bubbles: true }));
});
