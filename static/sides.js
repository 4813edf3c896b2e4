// On the form that starts a scene, each choice of side shows the name typed for that side.

function showNames() {
  for (const input of document.querySelectorAll("[data-side]")) {
    for (const option of input.form.querySelectorAll(`option[value=${input.dataset.side}]`)) {
      option.textContent = input.value.trim() || input.placeholder;
    }
  }
}

showNames();
addEventListener("input", showNames);
addEventListener("morphed", showNames);
