// "Your turn" in the title of a tab in the background, until it has been dealt with.

const { title: script, titleStream } = document.body.dataset;
const campaign = location.pathname.split("/")[2];
const slot = `due ${campaign}`; // Kept, so that a reload goes on showing it.
const title = document.querySelector("title");
let worker;
let prefix = "";

function show() {
  const plain = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
  prefix = sessionStorage[slot] ? `● ${sessionStorage[slot]} · ` : "";
  if (document.title !== prefix + plain) document.title = prefix + plain;
}

function listen() {
  const isWanted = document.hidden || sessionStorage[slot];
  if (isWanted && !worker) {
    worker = new SharedWorker(script, titleStream).port;
    worker.onmessage = ({ data }) => {
      sessionStorage[slot] = data;
      show();
      if (!data && !document.hidden) listen();
    };
  }
  worker?.postMessage(isWanted ? campaign : "");
}

// Some phones have no shared workers, and show no titles of tabs either.
if (script && window.SharedWorker) {
  new MutationObserver(show).observe(title, { childList: true }); // A refresh brings the plain title.
  addEventListener("visibilitychange", listen);
  addEventListener("pagehide", () => {
    removeEventListener("visibilitychange", listen);
    worker?.postMessage("");
  });
  show();
  listen();
}
