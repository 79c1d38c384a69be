// The server has put the choice in a cookie. Left in the address, it would undo a later one on Back.
const address = new URL(location);
if (address.searchParams.has("language")) {
  address.search = address.search.replace(/\blanguage=[^&]*&?/, "").replace(/&$/, "");
  history.replaceState(null, "", address);
}

// Following a language's link would lose what has been typed, and answers are never put in storage.
// So the page is fetched in the new language, and the answers are copied into it.
const FIELDS = "main :is(input, select, textarea):not([type=hidden])";
const keyOf = (field) => (/radio|checkbox/.test(field.type) ? `${field.name}=${field.value}` : field.name);

document.addEventListener("click", async (event) => {
  const link = event.target.closest(".languages a");
  if (!link || !document.querySelector(FIELDS) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => null);
  if (!response?.ok || response.redirected) return location.assign(link.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");

  const typed = new Map([...document.querySelectorAll(FIELDS)].map((field) => [keyOf(field), field]));
  for (const part of ["title", ".skip-link", ".masthead", "main", "footer"]) {
    document.querySelector(part).replaceChildren(...page.querySelector(part).childNodes);
  }
  document.querySelector(".languages").replaceWith(page.querySelector(".languages"));
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.dir = page.documentElement.dir;
  for (const field of document.querySelectorAll(FIELDS)) {
    const earlier = typed.get(keyOf(field));
    if (!earlier) continue;
    field.value = earlier.value;
    field.checked = earlier.checked;
    if (earlier.closest("details")?.open) field.closest("details").open = true;
  }
  document.querySelector(".languages [aria-current]").focus();
});
