// Fetching and unpacking Python's files. tools/precompile.py describes the format.

import { ZSTDDecoder } from "zstddec";

const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const decoder = new ZSTDDecoder();

/** Null for anything else, such as the sign-in page of a network. */
function decompressed(bytes) {
  const whole = ZSTD_MAGIC.every((byte, i) => bytes[i] === byte) ? decoder.decode(bytes) : null;
  return whole?.length ? whole : null;
}

function joined(parts) {
  const whole = new Uint8Array(parts.reduce((bytes, part) => bytes + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

const downloads = new Map();
let lastTold;

/** Tells the page how much has arrived, at each tenth of a megabyte. */
export function tellProgress(isNewListener = false) {
  const all = [...downloads.values()];
  const sum = (key) => all.reduce((bytes, each) => bytes + each[key], 0);
  const progress = { loaded: sum("loaded"), total: all.every(({ total }) => total) ? sum("total") : 0, done: all.every(({ done }) => done) };
  const step = progress.done || Math.floor(progress.loaded / 1e5);
  if (all.length && (isNewListener || step !== lastTold)) postMessage({ progress });
  lastTold = step;
}

async function counted(response, count) {
  count.total = Number(response.headers.get("content-length"));
  const [reader, parts] = [response.body.getReader(), []];
  while (!count.done) {
    const { value, done } = await reader.read();
    if (value) parts.push(value);
    Object.assign(count, { loaded: count.loaded + (value?.length ?? 0), done });
    tellProgress();
  }
  return joined(parts);
}

export async function download(url) {
  downloads.set(url, { loaded: 0, total: 0, done: false });
  const [response] = await Promise.all([fetch(url), decoder.init()]);
  if (!response.ok) throw new Error(`a download failed with status ${response.status}`);
  const bytes = decompressed(await counted(response, downloads.get(url)));
  if (!bytes) throw new Error("a download was damaged");
  return bytes;
}

/** Blocking is allowed in a worker, and lets a plain `import numpy` wait. Null if it fails. */
export function downloadNow(urls, beforeEach) {
  const parts = [];
  for (const url of urls) {
    beforeEach(url, parts.length / urls.length);
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      return null;
    }
    if (request.status !== 200) return null;
    parts.push(new Uint8Array(request.response));
  }
  return decompressed(joined(parts));
}

export function unpack(files, bytes) {
  let at = bytes.indexOf(10) + 1;
  const folders = new Set();
  for (const [path, size] of Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}

/** Pyodide has no setting for its WebAssembly, so its request for that file is answered here. */
export function supplyEngine(url) {
  const headers = { "content-type": "application/wasm" };
  const engine = download(url).then((bytes) => new Response(bytes, { headers }));
  engine.catch(() => {}); // Pyodide reports it
  const usual = globalThis.fetch;
  globalThis.fetch = (wanted, ...rest) => {
    if (!String(wanted).endsWith("/pyodide.asm.wasm")) return usual(wanted, ...rest);
    globalThis.fetch = usual;
    return engine;
  };
}
