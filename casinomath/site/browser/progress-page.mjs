// The progress page: where to go on, the reader's exercises, and their guesses beside the answers.

import { html, setText } from "../../widgets/framework/view/dom.mjs";
import { load } from "../../widgets/framework/view/storage.mjs";
import { libraries } from "./libraries.mjs";
import { addressOf, doneIn, isExercise, triedIds } from "./progress-work.mjs";
import { Python } from "./python.mjs";

const MOST_TO_REVISIT = 3;
const NO_PYTHON = "Python could not start, so your answers are listed but not marked.";

const link = (chapter, item, words) => html("a", { href: addressOf(chapter.page) + (item ? `#${item.anchor}` : "") }, words);
const exercisesOf = (chapter) => chapter.work.filter(({ id }) => isExercise(id));

/** Asks Python how saved exercises stand. It is started only if there are any. */
class Standings {
  #known = new Map();
  #asked = new Set();
  #python;
  #hasFailed = false;

  constructor(urls, changed) {
    Object.assign(this, { urls, changed });
  }

  #key = (id) => JSON.stringify([id, load(id)]);

  /** Undefined until Python has answered. */
  of(id) {
    return this.#known.get(this.#key(id));
  }

  get news() {
    if (this.#hasFailed) return NO_PYTHON;
    return this.#asked.size > this.#known.size ? "Marking your answers…" : "";
  }

  async ask(ids) {
    const keys = ids.map(this.#key).filter((key) => !this.#asked.has(key));
    if (!keys.length) return;
    for (const key of keys) this.#asked.add(key);
    if (!this.#python) (this.#python = new Python(this.urls, [], () => {})).start();
    try {
      const answers = await this.#python.ask(() => ({ standings: keys.map((key) => JSON.parse(key)) }));
      keys.forEach((key, place) => this.#known.set(key, answers[place]));
    } catch {
      this.#hasFailed = true;
    }
    this.changed();
  }
}

function whereToGo(chapters, tried, standings) {
  const last = chapters.findLastIndex(({ done }) => done.isBegun);
  const [here, next] = [chapters[last], chapters[last + 1]];
  const untried = here && exercisesOf(here).find(({ id }) => !tried.has(id));
  const steps = [];
  if (untried && here.done.count) steps.push(["Carry on with ", link(here, untried, `${here.title}, exercise ${untried.title}`)]);
  else if (untried) steps.push(["Carry on with ", link(here, null, here.title)]);
  const fresh = next ?? chapters.find(({ done }) => !done.isBegun);
  if (fresh) steps.push([here ? "Begin " : "Nothing is saved here yet. Begin with ", link(fresh, null, fresh.title)]);
  const open = chapters.flatMap((chapter) => exercisesOf(chapter).map((item) => [chapter, item])).filter(([, { id }]) => standings.of(id)?.state === "open");
  for (const [chapter, item] of open.slice(-MOST_TO_REVISIT)) steps.push(["Go back to ", link(chapter, item, `${chapter.title}, exercise ${item.title}`)]);
  if (!steps.length) steps.push(["You have begun every chapter. Any exercises that are left are listed below."]);
  return html("ul", { class: "progress-next" }, steps.map((step) => html("li", {}, step)));
}

function exerciseList(chapter, tried, standings, isOpen) {
  const items = exercisesOf(chapter);
  const right = items.filter(({ id }) => standings.of(id)?.state === "right").length;
  const { count, total } = chapter.done;
  const words = count ? `${count} of ${total} tried${right ? `, ${right} right` : ""}` : "none tried";
  const rows = items.map((item) => {
    const { state, words } = standings.of(item.id) ?? { words: tried.has(item.id) ? "Tried" : "Not tried" };
    return html("li", { "data-state": state }, link(chapter, item, item.title), html("small", {}, words));
  });
  const summary = html("summary", { id: `exercises-${chapter.page}` }, html("span", {}, chapter.title), html("small", {}, words));
  return html("details", { "data-page": chapter.page, open: isOpen }, summary, html("ul", {}, rows));
}

/** The slider's own words for a locked guess. Without them, the answer is not shown. */
function lockedLabel({ id, values = [], labels }) {
  const saved = load(id);
  if (saved?.version !== 1 || typeof saved.guess !== "number") return null;
  if (saved.guess < Math.min(...values) || saved.guess > Math.max(...values)) return null;
  const gaps = values.map((value) => Math.abs(value - saved.guess));
  return labels[gaps.indexOf(Math.min(...gaps))];
}

function guessCard(chapter, item) {
  const mine = lockedLabel(item);
  if (!mine) return chapter.done.isBegun && html("li", {}, link(chapter, item, chapter.title), html("p", {}, "Lock in a guess there, and the answer will appear here."));
  const question = html("div");
  question.innerHTML = item.question; // made, and escaped, by the build
  const figure = (name, value, note) => html("div", {}, html("dt", {}, name), html("dd", {}, html("b", {}, value), note && html("small", {}, ` ${note}`)));
  const figures = html("dl", {}, figure("Your guess", mine), item.answer && figure("Answer", item.answer, item.source));
  return html("li", {}, link(chapter, item, chapter.title), question, figures);
}

/** Every locked guess, and the first of those that are not. */
function guessCards(chapter) {
  const guesses = chapter.work.filter(({ id }) => !isExercise(id));
  const next = guesses.find((item) => !lockedLabel(item));
  return guesses.filter((item) => item === next || lockedLabel(item)).map((item) => guessCard(chapter, item)).filter(Boolean);
}

/** Returns a function that draws it from what is saved now. */
export function showProgressPage(root, book, live) {
  const urls = Object.fromEntries(Object.entries(live.urls).map(([name, url]) => [name, new URL(url, location).href]));
  const [maths, standings] = [libraries(urls), new Standings(urls, draw)];
  const [next, exercises, guesses] = [html("div"), html("div"), html("ul", { class: "progress-guesses" })];
  const status = html("p", { role: "status" });
  root.append(html("h2", {}, "Where to go on"), next, html("h2", {}, "Your exercises"), status, exercises, html("h2", {}, "Your guesses"), guesses);
  let guessesShown;

  function draw() {
    const tried = triedIds();
    const chapters = book.map((chapter) => ({ ...chapter, done: doneIn(chapter.page, chapter.work.map(({ id }) => id), tried) }));
    for (const chapter of chapters) standings.ask(exercisesOf(chapter).map(({ id }) => id).filter((id) => tried.has(id)));
    setText(status, standings.news);

    // Verdicts arrive while the reader is looking, and must not shut a list or take the focus.
    const opened = new Set([...exercises.querySelectorAll("[open]")].map(({ dataset }) => dataset.page));
    const focused = root.contains(document.activeElement) && document.activeElement;
    next.replaceChildren(whereToGo(chapters, tried, standings));
    exercises.replaceChildren(...chapters.filter(({ done }) => done.total).map((chapter) => exerciseList(chapter, tried, standings, opened.has(chapter.page))));
    if (focused && !focused.isConnected) {
      const isSame = (node) => (focused.id ? node.id === focused.id : node.href === focused.href && node.textContent === focused.textContent);
      [...root.querySelectorAll("a, summary")].find(isSame)?.focus({ preventScroll: true });
    }

    const cards = chapters.flatMap(guessCards);
    const text = cards.map((card) => card.textContent).join();
    if (text === guessesShown) return;
    guessesShown = text;
    guesses.replaceChildren(...(cards.length ? cards : [html("li", {}, "Each chapter asks for a guess. Once you lock one in, it is shown here beside the answer.")]));
    for (const formula of guesses.querySelectorAll(".cm-math")) maths.typeset(formula);
  }
  return draw;
}
