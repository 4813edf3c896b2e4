// Pages and the log's lines arrive as what differs from earlier ones (campaigns/live/patches.py).

// The server counts characters, and a string's own indexes count an emoji as two.
function patched(old, patch) {
  const text = [...old];
  const start = text.length;
  for (const step of JSON.parse(patch)) {
    for (const each of typeof step === "string" ? step : text.slice(step[0], step[0] + step[1])) text.push(each);
  }
  return text.slice(start).join("");
}

{
  let last = { version: "none" }; // The page, as the server last sent it.
  const had = new WeakMap();

  addEventListener("htmx:beforeSend", ({ detail: { xhr, target } }) => {
    if (target.id !== "page") return;
    had.set(xhr, last);
    xhr.setRequestHeader("Page-Has", last.version);
  });

  addEventListener("htmx:beforeSwap", ({ detail }) => {
    const { xhr } = detail;
    const version = xhr.getResponseHeader("Page-Is");
    if (!version) return;
    if (xhr.getResponseHeader("Content-Type").includes("json")) detail.serverResponse = patched(had.get(xhr).html, xhr.responseText);
    last = { version, html: detail.serverResponse };
  });
}
