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
const main = () => document.querySelector("main");
const fetchAgain = () => {
  main().replaceChildren();
  location.replace(location.pathname + location.search);
};
const clearing = new BroadcastChannel("clearing");
if ("cleared" in main().dataset) clearing.postMessage("");
if ("private" in main().dataset) {
  clearing.addEventListener("message", fetchAgain);
  addEventListener("pageshow", ({ persisted }) => persisted && fetchAgain());
}

// A page of questions is sent from here, so that the next page can come back in the same round trip
// (see web/redirects.py). If anything goes wrong the browser sends the form itself, which is safe
// because the server acts on a form only once.
let shown = location.pathname;
let sending;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  sending?.abort();
  if (!form.matches("[data-in-place]")) return;
  event.preventDefault();
  const { signal } = (sending = new AbortController());
  // Some browsers fail a request when a link is followed, and that must not send the form again.
  addEventListener("beforeunload", () => sending.abort(), { signal });
  form.classList.add("is-sending");
  try {
    const response = await fetch(form.action, {
      method: "POST",
      body: new URLSearchParams(new FormData(form)),
      headers: { Prefer: "return=representation" },
      signal,
    });
    if (!response.ok) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    show(page, response.headers.get("Content-Location") ?? response.url);
  } catch {
    if (!signal.aborted) form.submit();
  }
});

const assetsOf = (page) => [...page.head.querySelectorAll("link, script")].map((each) => each.outerHTML).join();

function show(page, address) {
  if (assetsOf(page) !== assetsOf(document)) throw new Error("The page needs other styles or scripts");
  const isSamePage = new URL(address, location).pathname === location.pathname;
  history[isSamePage ? "replaceState" : "pushState"](null, "", address);
  shown = location.pathname;
  const { lang, dir } = page.documentElement;
  Object.assign(document.documentElement, { lang, dir });
  document.title = page.title;
  document.body = page.body;
  scrollTo(0, 0);
  // Moving the focus is what tells a screen reader that the page has changed.
  const start = main().querySelector("[autofocus]") ?? main().querySelector("h1");
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

// Back and Forward ask the server, as they do between pages that the browser loaded.
addEventListener("popstate", () => {
  if (location.pathname === shown) return; // a link within the page
  shown = null;
  sending?.abort();
  fetchAgain();
});

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => print());
  button.hidden = false;
}
