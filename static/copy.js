// The Copy button beside a link.

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  // The newer clipboard API is missing over plain HTTP, which is what a home network has.
  button.previousElementSibling.select();
  if (document.execCommand("copy")) button.textContent = "Copied";
});
