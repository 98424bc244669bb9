// Pyodide, off the page's thread. Requests and answers pass through as JSON.

import { download, downloadNow, supplyEngine, tellProgress, unpack } from "./packs.mjs";
import { avoidWasmGc } from "./webkit.mjs";

let booted, page;

/** A large pack comes in parts, named `name`, `name-2` and so on. */
function unpackNow(pyodide, urls, name, words) {
  const keys = Object.keys(urls).filter((key) => key.split("-")[0] === name);
  const parts = keys.sort((one, other) => one.localeCompare(other, "en", { numeric: true })).map((key) => urls[key]);
  const pack = downloadNow(parts, (url, share) => {
    const detail = parts.length > 1 ? `Loading ${words}: ${Math.round(100 * share)}%` : undefined;
    postMessage({ activity: `Loading ${words}…`, detail, url });
  });
  if (pack) unpack(pyodide.FS, pack);
  return Boolean(pack);
}

async function load(urls) {
  avoidWasmGc();
  supplyEngine(urls.engine);
  const packs = Promise.all([urls.start, urls.package].map(download));
  const fsInit = async (files) => (await packs).forEach((pack) => unpack(files, pack));
  // Pyodide would look for its glue under an .mjs name.
  const loading = Promise.all([import(urls.pyodide), import(urls.glue)]).then(([{ loadPyodide }, glue]) =>
    loadPyodide({ fsInit, createPyodideModule: glue.default, env: { PYTHONPATH: "/stdlib" } }),
  );
  const [pyodide] = await Promise.all([loading, packs]);
  // Importing makes no garbage worth the time spent looking for it. The first answer turns this on again.
  pyodide.pyimport("gc").disable();
  pyodide.pyimport("casinomath.site.browser.on_demand").install((pack, words) => unpackNow(pyodide, urls, pack, words));
  pyodide.pyimport("casinomath.site.browser.runtime");
  return pyodide;
}

/** The page's head asks for this before the rest of the page has been read. */
function boot(urls) {
  booted ??= new Promise((resolve, reject) => {
    // Pyodide only logs a failure to compile its WebAssembly, and then waits for ever.
    const warn = console.warn;
    console.warn = (...words) => {
      if (/wasm instantiation failed/i.test(words[0])) reject(new Error("its engine did not load"));
      warn(...words);
    };
    load(urls).then(resolve, reject);
  });
  return booted;
}

async function start({ urls, sources }) {
  const emit = (printed) => postMessage({ printed });
  page = (await boot(urls)).pyimport("casinomath.site.browser.runtime").Page(JSON.stringify(sources), emit);
}

onmessage = async ({ data }) => {
  try {
    if (data.boot) {
      boot(data.boot).catch(() => {}); // reported once the page is listening
    } else if (data.start) {
      tellProgress(true);
      await start(data.start);
      postMessage({ ready: true });
    } else {
      postMessage({ answer: page.answer(data.request) });
    }
  } catch (error) {
    postMessage(page ? { crashed: true } : { failed: error.message });
  }
};
