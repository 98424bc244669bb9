// Pyodide, off the page's thread. Requests and answers pass through as JSON.

let page;

/** Blocking is allowed in a worker, and lets a plain `import numpy` wait for the download. */
function downloadNow(url) {
  postMessage({ activity: "Loading numpy…" });
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return false;
  }
  return request.status === 200 && request.response;
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`a download failed with status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start({ urls, sources }) {
  const loading = import(urls.pyodide).then(({ loadPyodide }) => loadPyodide());
  const [pyodide, archive] = await Promise.all([loading, download(urls.package)]);
  pyodide.FS.writeFile("/casinomath.zip", archive);
  pyodide.runPython("import sys; sys.path.append('/casinomath.zip')");
  pyodide.pyimport("casinomath.site.lazy_numpy").install(() => downloadNow(urls.numpy));
  const emit = (printed) => postMessage({ printed });
  page = pyodide.pyimport("casinomath.site.runtime").Page(JSON.stringify(sources), emit);
}

// Pyodide only logs a failure to compile its WebAssembly, and then waits for ever.
const warn = console.warn;
console.warn = (...words) => {
  if (!page && /wasm instantiation failed/i.test(words[0])) postMessage({ failed: "its engine did not load" });
  warn(...words);
};

onmessage = async ({ data }) => {
  try {
    if (data.start) {
      await start(data.start);
      postMessage({ ready: true });
    } else {
      postMessage({ answer: page.answer(data.request) });
    }
  } catch (error) {
    postMessage(page ? { crashed: true } : { failed: error.message });
  }
};
