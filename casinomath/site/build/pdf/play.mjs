// Plays a widget on the built site, as a reader would, until it is fit to be printed.

const LOOK_MS = 250;
const MOST_LOOKS = 240;
const STILL_MS = 900; // a little longer than a still takes to follow its screen
const [MOST_MOVES, FEW_MOVES] = [12, 3];

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

async function rest(live) {
  for (let seen, looks = 0; looks < MOST_LOOKS; looks++) {
    live.scrollIntoView({ behavior: "instant" }); // it opens only on the screen, and the page may shift
    if (document.documentElement.dataset.python === "failed") throw new Error("Python could not start.");
    if ("failed" in live.dataset) throw new Error(live.dataset.failed);
    const now = "waiting" in live.dataset ? undefined : live.dataset.answered;
    if (now && now === seen) return;
    seen = now;
    await pause(LOOK_MS);
  }
  throw new Error("It never came to rest.");
}

function find(blocks, name) {
  const inside = (block) => (block.type === "controls" ? block.items : block.blocks ? [find(block.blocks, name)] : []);
  return blocks.flatMap(inside).find((item) => item?.name === name);
}

function set(live, name, value) {
  const inputs = [...live.querySelectorAll(`.cm-control[data-name="${name}"] :is(input, select)`)];
  const input = inputs.find((each) => each.type !== "radio" || each.value === value);
  if (input?.type === "range") {
    const { blocks } = JSON.parse(live.parentNode.querySelector("script").textContent);
    value = find(blocks, name).values.indexOf(value);
  }
  if (!input || value === -1) throw new Error(`Its control “${name}” is missing, or lacks that value.`);
  if (input.type === "checkbox") input.checked = value;
  else if (input.type !== "radio") input.value = value;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
}

/** A table is played to the end of a round. Anything else gets its longest run, or a few moves. */
async function play(live) {
  const ready = () => [...live.querySelectorAll(".cm-button[aria-disabled=false]")];
  const rounds = () => live.querySelector(".cm-ledger small")?.textContent;
  const before = rounds();
  const run = !before && ready().findLast((button) => /(^| )(\d00|1,000)( |$)/.test(button.textContent));
  for (let left = run ? 1 : before ? MOST_MOVES : FEW_MOVES; left && rounds() === before; left--) {
    const main = ready().find((button) => button.matches(".cm-primary"));
    (run || main || (before && live.querySelector(".cm-scene button")))?.click();
    await rest(live);
  }
}

/** With `settings`, it sets those controls and presses nothing. */
export default async function prepare(live, settings) {
  await rest(live);
  for (const [name, value] of Object.entries(settings ?? {})) {
    set(live, name, value);
    await rest(live);
  }
  if (!settings) await play(live);
  await pause(STILL_MS);
}
