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

const currentRow = () => document.activeElement.closest("tr");
const move = (by) => rows[rows.findIndex((row) => row.closest("tr") === currentRow()) + by]?.focus();
const actions = {
  j: () => move(1),
  k: () => move(-1),
  x: () => currentRow()?.querySelector("[name=review]")?.click(),
  m: () => document.querySelector("[name=matched]")?.click(),
};

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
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
