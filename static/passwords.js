// The button is made here because it would do nothing without a script.
for (const box of document.querySelectorAll("input[type=password]")) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "small-button show-password",
  });
  const show = (shown) => {
    box.type = shown ? "text" : "password";
    button.textContent = shown ? "Hide password" : "Show password";
  };
  show(false);
  // Some browsers send the text of a visible box away to check its spelling.
  box.spellcheck = false;
  box.autocapitalize = "none";
  button.setAttribute("aria-controls", box.id);
  button.addEventListener("click", () => show(box.type === "password"));
  // Otherwise the browser would remember it among its suggestions for text boxes.
  box.form.addEventListener("submit", () => show(false));
  box.after(button);
}
