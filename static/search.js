// The keyboard for search: / to start, the arrows to choose, Escape to close.

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.isComposing) return;
  if (key === "/" && !target.matches("input:not([type=checkbox], [type=radio]), textarea, select")) {
    const way = [...document.querySelectorAll(".finder input, #to-search")].findLast((each) => each.offsetParent && !each.closest("[inert]"));
    if (!way) return;
    event.preventDefault();
    if (way.href) return way.click();
    way.focus();
    way.select();
  }
  const finder = target.closest(".finder");
  if (!finder) return;
  if (key === "Escape" && finder.id === "quick") target.blur();
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!step) return;
  event.preventDefault();
  const stops = [...finder.querySelectorAll("input[type=search], .hit")];
  stops[stops.indexOf(target) + step]?.focus();
});
