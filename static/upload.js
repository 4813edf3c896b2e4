// Sends a picture as soon as it is chosen, and shows how far it has got.

const STALLED_MS = 60_000;
const WORKING_MS = 200_000; // The server's longest wait for its turn, and then for the picture.
const sending = new Set();

function say(text) {
  const line = Object.assign(document.createElement("p"), { className: "notice refusal", textContent: text });
  line.dataset.close = "#notice";
  document.querySelector("#notice").replaceChildren(line);
}

addEventListener("change", ({ target: input }) => {
  if (!input.matches(".upload [type=file]") || !input.files.length) return;
  const { mostMb, tooLarge } = input.form.dataset;
  const megabytes = input.files[0].size / 2 ** 20;
  // The server would say the same, but only after all of it had been sent.
  if (megabytes > mostMb) say(tooLarge.replace("{}", Math.ceil(megabytes * 10) / 10));
  else htmx.trigger(input.form, "chosen");
  input.value = ""; // So that the same file can be chosen again.
});

// One picture at a time from each button.
addEventListener("click", (event) => sending.has(event.target.form) && event.preventDefault());

addEventListener("htmx:beforeSend", ({ detail: { elt: form, xhr } }) => {
  if (!form.dataset.mostMb) return;
  const box = form.closest(".upload").querySelector(".sending");
  const [words, bar, cancel] = box.querySelectorAll("span, progress, button");
  let timer;

  function show(part) {
    const isSent = part === 1;
    words.textContent = isSent ? "Preparing the picture…" : `Uploading: ${Math.floor(part * 100)}%`;
    if (isSent) bar.removeAttribute("value");
    else bar.value = part;
    cancel.hidden = isSent;
    clearTimeout(timer);
    timer = setTimeout(() => {
      xhr.abort();
      say("The upload stopped. Check your connection, then choose the picture again.");
    }, isSent ? WORKING_MS : STALLED_MS);
  }

  show(0);
  box.hidden = false;
  sending.add(form);
  // Sooner than `loadend`, since an answer may lead to another page.
  xhr.addEventListener("readystatechange", () => xhr.readyState === XMLHttpRequest.DONE && sending.delete(form));
  cancel.onclick = () => xhr.abort();
  xhr.upload.addEventListener("progress", ({ loaded, total }) => show(loaded / total));
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    box.hidden = true;
    sending.delete(form);
    // A proxy in front of the server has a limit of its own.
    if (xhr.status === 413) say("This server does not accept a file that large. Upload a smaller copy.");
  });
});

addEventListener("beforeunload", (event) => sending.size && event.preventDefault());
