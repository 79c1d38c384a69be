// "None of these" and "I don't know" rule out every other answer on the page. The server checks
// this too, so the script only saves the person an error message.
document.addEventListener("input", ({ target }) => {
  if (!target.form || !(target.type === "checkbox" ? target.checked : target.type === "text")) return;
  const alone = target.matches("[data-alone]");
  for (const other of target.form.querySelectorAll("[type=checkbox], [type=text]")) {
    if (other === target || !(alone || other.matches("[data-alone]"))) continue;
    if (other.type === "checkbox") other.checked = false;
    else other.value = "";
  }
});

// These forms come back with the page that follows them, which saves a redirect. It is still a
// whole page load, as screen readers expect. Replacing the history entry gives the page its own
// address and makes Back and refresh fetch it, and not post again.
const { address } = document.querySelector("main").dataset;
if (address && location.search.includes("direct")) history.replaceState(null, "", address);
for (const form of document.querySelectorAll("form[data-direct]")) {
  const action = new URL(form.getAttribute("action") ?? "", location);
  action.searchParams.set("direct", "");
  form.setAttribute("action", action);
}
