// A roll's result goes once play has moved on, or it would cover the next thing to tap.

const TIME_TO_READ_MS = 5000; // The roll itself may be what moved play on.
const result = document.querySelector("#result");
const stage = () => document.querySelector("[data-stage]")?.dataset.stage;
let last = stage();
let rolledAt = 0;

new MutationObserver(() => (rolledAt = performance.now())).observe(result, { childList: true });

addEventListener("morphed", () => {
  if (stage() !== last && performance.now() - rolledAt > TIME_TO_READ_MS) result.replaceChildren();
  last = stage();
});
