// The + and − buttons that share a form's points among its boxes. The server checks the total.

const pointsLeft = (form) =>
  [...form.querySelectorAll("[type=number]")].reduce((left, box) => left - box.value, Number(form.dataset.points));

function show() {
  const form = document.querySelector("[data-points]");
  if (!form) return;
  const left = pointsLeft(form);
  document.querySelector("#points-left").textContent = left;
  for (const button of form.querySelectorAll("[data-step]")) {
    const { value, max } = button.parentElement.querySelector("input");
    const isStopped = button.dataset.step > 0 ? left <= 0 || Number(value) >= Number(max) : Number(value) <= 0;
    if (isStopped) button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
  }
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]:not([aria-disabled])");
  if (!button) return;
  const box = button.parentElement.querySelector("input");
  box.value = Number(box.value) + Number(button.dataset.step) || "";
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

addEventListener("input", show);
addEventListener("morphed", show);
show();
