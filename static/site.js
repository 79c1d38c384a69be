// "None of these" and "I don't know" rule out every other answer to the question. The server checks
// this too, so the script only saves the person an error message.
document.addEventListener("input", ({ target }) => {
  if (!target.form || !(target.type === "checkbox" ? target.checked : target.type === "text")) return;
  const alone = target.matches("[data-alone]");
  const question = target.closest("[data-question]") ?? target.form;
  for (const other of question.querySelectorAll("[type=checkbox], [type=text]")) {
    if (other === target || !(alone || other.matches("[data-alone]"))) continue;
    if (other.type === "checkbox") other.checked = false;
    else other.value = "";
  }
});

// A browser can show a page without asking the server: in another tab, or from memory on Back.
// So a private page is fetched again then, and the server says whether it is still open.
const main = document.querySelector("main");
const clearing = new BroadcastChannel("clearing");
if ("cleared" in main.dataset) clearing.postMessage("");
if ("private" in main.dataset) {
  const fetchAgain = () => {
    main.replaceChildren();
    location.replace(location.pathname + location.search);
  };
  clearing.addEventListener("message", fetchAgain);
  addEventListener("pageshow", ({ persisted }) => persisted && fetchAgain());
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => print());
  button.hidden = false;
}
