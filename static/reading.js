// Tells the server that a journal page has been on screen, so that it is no longer marked as new.

let reported = "";

function report() {
  const form = document.querySelector("[data-unread]");
  if (!form) reported = "";
  if (!form || form.id === reported || document.hidden) return;
  reported = form.id;
  // If it fails, the page only stays marked as new.
  fetch(form.action, { method: "POST", body: new FormData(form), keepalive: true }).catch(() => (reported = ""));
}

report();
for (const change of ["morphed", "visibilitychange"]) addEventListener(change, report);
