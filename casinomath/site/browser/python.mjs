// The page's side of the worker: it starts Python, queues requests, and can stop and restart it.

import { downloadWords } from "./waiting.mjs";

const SLOW_MS = 1000;

function whyNot() {
  if (location.protocol === "file:") {
    return "a page opened from a folder may not start it. Serve the folder, for example with “python -m http.server”";
  }
  if (!globalThis.WebAssembly || !globalThis.Worker) return "this browser is too old for it, or has WebAssembly turned off";
  return globalThis.DecompressionStream ? null : "this browser is too old for it";
}

/** `report(state, words, progress)` hears "loading", "ready", "busy" or "failed". */
export class Python {
  /** Goes up at each restart, after which widgets must replay their events. */
  generation = 0;
  /** The addresses of the packs that Python has asked for. */
  fetched = new Set();
  /** Whether its first start is over, for better or worse. `started` resolves then. */
  hasStarted = false;
  #announce;
  started = new Promise((resolve) => (this.#announce = resolve));
  #worker;
  #ready = false;
  #failure;
  #queue = [];
  #current;
  #slow;

  constructor(urls, cells, report) {
    // `reader` has, for each cell that the reader has run, all the page's code as it stood then.
    Object.assign(this, { urls, report, sources: { book: cells, reader: {} } });
  }

  start() {
    const [obstacle, early] = [whyNot(), globalThis.casinomathWorker];
    delete globalThis.casinomathWorker; // begun by the page's head, for the first start only
    if (obstacle) return this.#fail(obstacle);
    this.report("loading", "Starting Python…");
    try {
      this.#worker = early ?? new Worker(this.urls.worker, { type: "module" });
    } catch {
      return this.#fail("this browser would not start it");
    }
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#ready || this.#fail("its program did not load");
    this.#worker.postMessage({ start: { urls: this.urls, sources: this.sources } });
  }

  /** `compose` makes the request when its turn comes. Aborting `signal` withdraws or stops it. */
  ask(compose, { onPrint, signal } = {}) {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const job = { compose, onPrint, resolve, reject };
      signal?.addEventListener("abort", () => {
        if (this.#current === job) return this.stop();
        this.#queue = this.#queue.filter((other) => other !== job);
        reject(new Error("Stopped."));
      });
      this.#queue.push(job);
      this.#next();
    });
  }

  /** End whatever is running. Only ending the worker can stop an endless loop. */
  stop(reason = "Stopped.") {
    if (!this.#current) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#finish().reject(new Error(reason));
    this.#ready = false;
    this.generation += 1;
    this.start();
  }

  #next() {
    if (!this.#ready || this.#current || !this.#queue.length) return;
    this.#current = this.#queue.shift();
    this.#slow = setTimeout(() => this.report("busy", "Python is working…"), SLOW_MS);
    this.#worker.postMessage({ request: JSON.stringify(this.#current.compose()) });
  }

  #finish() {
    const job = this.#current;
    this.#current = null;
    clearTimeout(this.#slow);
    return job;
  }

  #hear(message) {
    if (message.failed) return this.#fail(message.failed);
    if (message.crashed) return this.stop("Python ran out of room, and has been restarted.");
    if (message.progress) return this.report("loading", "Starting Python…", downloadWords(message.progress));
    if (message.printed) return this.#current.onPrint?.(message.printed);
    if (message.activity) {
      this.fetched.add(message.url);
      clearTimeout(this.#slow);
      this.#slow = setTimeout(() => this.report("busy", "Python is working…"), 5 * SLOW_MS);
      return this.report("loading", message.activity, message.detail);
    }
    if (message.answer) {
      const [{ result, error }, job] = [JSON.parse(message.answer), this.#finish()];
      if (error) job.reject(new Error(error));
      else job.resolve(result);
    }
    this.#ready = this.hasStarted = true;
    this.#announce();
    this.report("ready", "");
    this.#next();
  }

  #fail(reason) {
    this.#worker?.terminate();
    this.hasStarted = true;
    this.#announce();
    this.#failure = new Error(`Python could not start: ${reason}.`);
    for (const job of this.#queue.splice(0)) job.reject(this.#failure);
    this.report("failed", `${this.#failure.message} The games are shown as still pictures.`);
  }
}
