// Saves what staff type on a review to the server as they go. Nothing is kept in the browser.
const form = document.querySelector("[data-drafts]");
const warning = document.getElementById("not-saved");
const PAUSE_MS = 600;
const unsaved = new Set();
let timer;
let queue = Promise.resolve();
let saving = 0;

// Signing in again in another tab changes the token that this page was given.
async function renewTokens() {
  const page = await (await fetch(form.dataset.screen, { redirect: "error" })).text();
  const fresh = new DOMParser().parseFromString(page, "text/html");
  const { value } = fresh.querySelector("[name=csrfmiddlewaretoken]");
  for (const field of document.querySelectorAll("[name=csrfmiddlewaretoken]")) field.value = value;
}

async function send() {
  const boxes = [...unsaved];
  if (!boxes.length) return;
  unsaved.clear();
  try {
    if (!warning.hidden) await renewTokens();
    const body = new FormData();
    for (const field of [form.elements.csrfmiddlewaretoken, ...boxes]) body.set(field.name, field.value);
    const options = { method: "POST", body, redirect: "error", keepalive: true };
    const { ok, status } = await fetch(form.dataset.drafts, options);
    // Signing in again cannot help with an erased record. The next button leads to a page that says so.
    if (!ok && status !== 404) throw new Error("Not saved");
    warning.hidden = true;
  } catch {
    for (const box of boxes) unsaved.add(box);
    warning.hidden = false;
  }
}

// One at a time, so that older text never arrives last.
function save() {
  clearTimeout(timer);
  saving += 1;
  return (queue = queue.then(send).finally(() => (saving -= 1)));
}

// Two tabs on one result share one draft, so each shows what is typed in the other.
const otherTabs = form && new BroadcastChannel(form.dataset.screen);
otherTabs?.addEventListener("message", ({ data: { name, value } }) => {
  const box = form.elements[name];
  if (!box) return;
  box.value = value;
  box.closest("details")?.setAttribute("open", "");
});

form?.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-kept]")) return;
  otherTabs.postMessage({ name: target.name, value: target.value });
  unsaved.add(target);
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
});
form?.addEventListener("focusout", () => unsaved.size && save());
form?.addEventListener("submit", async (event) => {
  if (!unsaved.size && !saving) return;
  event.preventDefault();
  await save();
  // A browser ignores a form that is sent again from inside its own submit event.
  if (warning.hidden) setTimeout(() => form.requestSubmit(event.submitter));
  else warning.scrollIntoView({ block: "center" });
});
addEventListener("pagehide", send);
addEventListener("beforeunload", (event) => {
  if (!warning.hidden) event.preventDefault();
});
