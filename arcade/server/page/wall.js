// Follows the boards. What a player wrote only ever goes into `textContent`.

const POLL_MS = 700;
const PATIENCE_MS = 5000;
const PLACES = 10;
const PAGE_MS = 12000;
const MAX_TITLE_LENGTH = 60;
const MIN_CARD_REM = 28;

const query = new URLSearchParams(location.search);
const language = (query.get("lang") ?? navigator.language).slice(0, 2).toLowerCase();
const status = document.querySelector("#status");
const main = document.querySelector("main");
const footer = document.querySelector("footer");
const cards = new Map();
let period = ["all", "week", "day"].find((name) => name === query.get("period")?.toLowerCase());
let boards = [];
let page = 0;
let words = { lost: "…" };

function copyOf(template) {
  return document.getElementById(template).content.firstElementChild.cloneNode(true);
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// A score in plain digits is grouped as the arcade groups it.
function grouped(score) {
  return /^\d+$/.test(score) ? BigInt(score).toLocaleString(document.documentElement.lang) : score;
}

function newCard(board) {
  const element = copyOf("card");
  element.id = board.id;
  ["top", "low", "accent"].forEach((name, n) => element.style.setProperty(`--${name}`, board.colours[n]));
  element.style.setProperty("--picture", `url("${new URL(`wall/banners/${board.id}`, location)}")`);
  main.append(element);
  return { element, rows: new Map(), caption: null };
}

// A row keeps its element as long as it is on the board, so that it glides to its new place.
function showBoard(board) {
  if (!cards.has(board.id)) cards.set(board.id, newCard(board));
  const card = cards.get(board.id);
  const list = card.element.querySelector("ol");
  const isNews = card.caption === board.caption;
  const rows = new Map();
  write(card.element.querySelector("h2"), board.title);
  write(card.element.querySelector("p"), (card.caption = board.caption));
  for (let place = 0; place < PLACES; place++) {
    const entry = board.rows[place];
    const key = entry ? entry.key : `free${place}`;
    const row = card.rows.get(key) ?? list.appendChild(copyOf("row"));
    if (!card.rows.has(key)) row.className = entry ? (isNews ? "news" : "") : "free";
    row.dataset.rank = place + 1;
    row.style.setProperty("--place", place);
    write(row.querySelector(".rank"), String(place + 1));
    write(row.querySelector(".name"), entry?.name ?? "");
    row.classList.toggle("kiosk", entry?.isKiosk ?? false);
    write(row.querySelector(".score"), grouped(entry?.score ?? ""));
    rows.set(key, row);
  }
  for (const [key, row] of card.rows) if (!rows.has(key)) row.remove();
  card.rows = rows;
}

// A phone scrolls. Any other screen shows as many boards as fit, spread evenly over its pages.
function pageCount() {
  if (matchMedia("(max-width: 600px)").matches) return 1;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = matchMedia("(orientation: portrait)").matches ? main.clientHeight : main.clientWidth;
  return Math.max(1, Math.ceil(boards.length / Math.max(1, Math.floor(room / rem / MIN_CARD_REM))));
}

function showPage() {
  main.hidden = boards.length === 0;
  const pages = pageCount();
  page %= pages;
  boards.forEach((board, n) => {
    const { element } = cards.get(board.id);
    element.style.order = n;
    element.hidden = Math.floor((n * pages) / boards.length) !== page;
  });
  while (footer.children.length > (pages > 1 ? pages : 0)) footer.lastChild.remove();
  while (pages > 1 && footer.children.length < pages) footer.append(document.createElement("i"));
  [...footer.children].forEach((dot, n) => dot.classList.toggle("current", n === page));
}

function showBoards(latest) {
  boards = latest;
  boards.forEach(showBoard);
  for (const [id, card] of cards) {
    if (boards.some((board) => board.id === id)) continue;
    card.element.remove();
    cards.delete(id);
  }
  document.querySelector("#empty").hidden = boards.length > 0;
  showPage();
}

function turnPage() {
  page += 1;
  showPage();
}

async function refresh() {
  const asked = period;
  const fields = new URLSearchParams({ lang: language, boards: query.getAll("boards"), ...(period && { period }) });
  try {
    const answer = await fetch(`wall/feed?${fields}`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!answer.ok) throw new Error(answer.statusText);
    const feed = await answer.json();
    if (asked !== period) return;
    showBoards(feed.boards);
    words = feed.words;
    status.className = "live";
  } catch {
    status.className = "lost";
  }
  write(status, words[status.className]);
  for (const element of document.querySelectorAll("[data-word]")) {
    write(element, words[element.dataset.word] ?? "");
    if (element.matches("button")) element.ariaPressed = element.dataset.word === (period ?? "all");
  }
}

for (const button of document.querySelectorAll("nav button")) {
  button.addEventListener("click", () => {
    // As the page opens, "all time" leaves a daily board on today.
    period = button.dataset.word === "all" ? undefined : button.dataset.word;
    refresh();
  });
}

const title = query.get("title")?.trim().slice(0, MAX_TITLE_LENGTH);
if (title) write(document.querySelector("#title"), (document.title = title));
setInterval(turnPage, PAGE_MS);
addEventListener("resize", showPage);
main.addEventListener("click", turnPage);

document.documentElement.lang = language === "tr" ? "tr" : "en";
for (;;) {
  await refresh();
  await new Promise((resume) => setTimeout(resume, POLL_MS));
}
