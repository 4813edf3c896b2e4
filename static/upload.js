// Sends a picture as soon as it is chosen, and shows how far it has got.

import { REFUSED_BY_PROXY, showProgress, whyTooLarge } from "./upload-progress.js";

const sending = new Set();

function say(text) {
  const line = Object.assign(document.createElement("p"), { className: "notice refusal", textContent: text });
  line.dataset.close = "#notice";
  document.querySelector("#notice").replaceChildren(line);
}

addEventListener("change", ({ target: input }) => {
  if (!input.matches(".upload [type=file]") || !input.files.length) return;
  const why = whyTooLarge(input.files[0], input.form.dataset);
  if (why) say(why);
  else htmx.trigger(input.form, "chosen");
  input.value = ""; // So that the same file can be chosen again.
});

// One picture at a time from each button.
addEventListener("click", (event) => sending.has(event.target.form) && event.preventDefault());

addEventListener("htmx:beforeSend", ({ detail: { elt: form, xhr } }) => {
  if (!form.dataset.mostMb) return;
  const box = form.closest(".upload").querySelector(".sending");
  showProgress(xhr, box, () => say("The upload stopped. Check your connection, then choose the picture again."));
  // Once it has all been sent, the server will use it.
  const cancel = box.querySelector("button");
  cancel.hidden = false;
  xhr.upload.addEventListener("progress", ({ loaded, total }) => (cancel.hidden = loaded === total));
  sending.add(form);
  // Sooner than `loadend`, since an answer may lead to another page.
  xhr.addEventListener("readystatechange", () => xhr.readyState === XMLHttpRequest.DONE && sending.delete(form));
  xhr.addEventListener("loadend", () => {
    sending.delete(form);
    if (xhr.status === 413) say(REFUSED_BY_PROXY);
  });
});

addEventListener("beforeunload", (event) => sending.size && event.preventDefault());
