// Saves a worker clicks. It answers nothing, and the server checks the form as it does without it.

// Enter moves to the next box, and sends the form from the last. It never passes a question by.
document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || event.isComposing) return;
  if (!box.matches("[data-enter-moves] :is([type=text], [type=tel])")) return;
  const fields = [...box.form.querySelectorAll("input")].filter(
    (each) => !each.closest("details:not([open])") && each.offsetParent && !each.name.endsWith("_units"),
  );
  const next = fields[fields.indexOf(box) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
});

// A folded question opens as soon as an answer calls for it, and not only after an error.
document.addEventListener("input", ({ target: { name, value } }) => {
  for (const folded of document.querySelectorAll("[data-opened-by]")) {
    const openers = folded.dataset.openedBy.split(" ");
    if (openers.includes(name) || openers.includes(`${name}=${value}`)) folded.open = true;
  }
});

// The next step is ready for the keyboard, while the advice stays in view.
const start = document.querySelector("[data-start]");
(start?.querySelector("[type=text]") ?? start)?.focus({ preventScroll: true });
