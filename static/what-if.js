// A slider over the rows of the what-if table. It works out nothing and sends nothing.
const section = document.getElementById("what-if");
const slider = section.querySelector("input");
const rows = [...section.querySelectorAll("tbody tr")];
const [affected, unaffected] = section.querySelectorAll("path");
const people = unaffected.getAttribute("d").split(/(?=M)/);
const shows = (name) => section.querySelector(`[data-shows=${name}]`);

// Draw the figure that moves most, since a change from 2 in 100 to 1 is hard to see.
const counts = (row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.dataset.count));
const moves = counts(rows[0]).map((now, column) => now - counts(rows.at(-1))[column]);
const column = moves.indexOf(Math.max(...moves));
shows("outcome").textContent = section.querySelectorAll("[data-outcome]")[column].dataset.outcome;

function show() {
  const chosen = rows[slider.value];
  const count = counts(chosen)[column];
  rows.forEach((row) => row.classList.toggle("is-chosen", row === chosen));
  shows("change").textContent = chosen.cells[0].textContent;
  shows("risk").textContent = chosen.cells[column + 1].textContent;
  slider.setAttribute("aria-valuetext", chosen.cells[0].textContent);
  affected.setAttribute("d", people.slice(0, count).join(""));
  unaffected.setAttribute("d", people.slice(count).join(""));
}

slider.addEventListener("input", show);
show();
document.getElementById("try-it").hidden = false;
