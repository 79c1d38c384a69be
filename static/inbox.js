// Keyboard working for the inbox and the review screen. Every action also has a link or button.
const keys = document.getElementById("keys");
const enabled = keys.querySelector("input");
const rows = [...document.querySelectorAll("[data-row]")];
const tickAll = document.getElementById("tick-all");

keys.hidden = false;
enabled.checked = localStorage.shortcuts !== "off";
enabled.addEventListener("change", () => (localStorage.shortcuts = enabled.checked ? "on" : "off"));

if (tickAll) {
  tickAll.hidden = false;
  tickAll.addEventListener("click", () => {
    for (const box of document.querySelectorAll("[name=review]")) box.checked = true;
  });
}
for (const button of document.querySelectorAll("[data-copies]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copies).value);
    button.textContent = "Copied";
  });
}

// Whoever opens a fold with a box in it is about to type there.
for (const summary of document.querySelectorAll("details:has(textarea) > summary")) {
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    const fold = summary.parentElement;
    fold.open = !fold.open;
    if (fold.open) fold.querySelector("textarea").focus();
  });
}

const currentRow = () => document.activeElement.closest("tr");
const move = (by) => rows[rows.findIndex((row) => row.closest("tr") === currentRow()) + by]?.focus();
const actions = {
  j: () => move(1),
  k: () => move(-1),
  x: () => currentRow()?.querySelector("[name=review]")?.click(),
  m: () => document.querySelector("[name=matched]")?.click(),
};

document.addEventListener("keydown", (event) => {
  // With an open message or note, a letter that misses its box must not file the result.
  const typing =
    event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])") ||
    document.querySelector(".panel details[open] textarea");
  // A held key must not file one result after another.
  const held = event.repeat && !"jk".includes(event.key);
  if (!enabled.checked || typing || held || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!control && !actions[event.key]) return;
  event.preventDefault();
  if (!control) actions[event.key]();
  else if (control.matches("input")) control.focus();
  else control.click();
});
