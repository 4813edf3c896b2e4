// How far an upload has got, and the sizes that are refused.

const STALLED_MS = 60_000;
const WORKING_MS = 200_000; // The server's longest wait for its turn, and then for the picture.

// A proxy in front of the server has a limit of its own, and answers 413.
export const REFUSED_BY_PROXY = "This server does not accept a file that large. Upload a smaller copy.";

// The server would say the same, but only after all of it had been sent.
export function whyTooLarge(file, { mostMb, tooLarge }) {
  const megabytes = file.size / 2 ** 20;
  return megabytes > mostMb ? tooLarge.replace("{}", Math.ceil(megabytes * 10) / 10) : "";
}

// `box` holds a line of text, a bar and Cancel. It shows until the request ends.
export function showProgress(xhr, box, onStall) {
  const [words, bar, cancel] = box.querySelectorAll("span, progress, button");
  let timer;

  function show(part) {
    const isSent = part === 1;
    words.textContent = isSent ? "Preparing the picture…" : `Uploading: ${Math.floor(part * 100)}%`;
    if (isSent) bar.removeAttribute("value");
    else bar.value = part;
    clearTimeout(timer);
    timer = setTimeout(() => {
      xhr.abort();
      onStall();
    }, isSent ? WORKING_MS : STALLED_MS);
  }

  show(0);
  box.hidden = false;
  cancel.onclick = () => xhr.abort();
  xhr.upload.addEventListener("progress", ({ loaded, total }) => show(loaded / total));
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    box.hidden = true;
  });
}
