// On a first visit the server does not know this device's time zone. log.js has told it by now.

const field = document.querySelector("input[name=zone]");

if (field && field.value !== Intl.DateTimeFormat().resolvedOptions().timeZone) {
  addEventListener("load", () => htmx.trigger(document.body, "refresh"));
}
