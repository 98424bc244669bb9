// The large libraries, each fetched from the site itself when it is first needed.

import { whenNear } from "../../widgets/framework/view/dom.mjs";

const BATCH = 20;
const HEAD_START_MS = 2000; // from navigation: about what Python needs on a fast line

export function libraries(urls) {
  const loads = new Map();
  const script = (name) => {
    if (!loads.has(name)) {
      const loading = new Promise((resolve, reject) => {
        const onerror = () => {
          loads.delete(name);
          reject(new Error(`The ${name} library did not load. Check the connection, and try again.`));
        };
        document.head.append(Object.assign(document.createElement("script"), { src: urls[name], onload: resolve, onerror }));
      });
      loads.set(name, loading);
    }
    return loads.get(name);
  };

  // Its menu would fetch speech rules from a CDN.
  window.MathJax = {
    startup: { typeset: false },
    options: { enableMenu: false },
    chtml: { matchFontHeight: false, scale: 1.05 },
  };
  const waiting = new Set();
  let typesetting = Promise.resolve();
  const typesetWaiting = async () => {
    await script("mathjax");
    await window.MathJax.startup.promise;
    const nodes = [...waiting].filter((node) => node.isConnected);
    waiting.clear();
    if (nodes.length) await window.MathJax.typesetPromise(nodes);
  };

  const typeset = (node) => {
    if (!waiting.size) typesetting = typesetting.then(typesetWaiting).catch(() => waiting.clear());
    waiting.add(node);
  };

  // While Python starts, only the maths near the screen is typeset. The rest would delay it.
  const held = new Map();
  let holding = true;
  let letGo;
  const released = new Promise((resolve) => (letGo = resolve));
  const release = (node) => {
    held.get(node)?.();
    if (held.delete(node)) typeset(node);
  };

  return {
    /** While Python starts, only a chart that is on the screen is worth the time, and not at first. */
    async plotly(node) {
      const whenDue = (resolve) => whenNear(node, () => setTimeout(resolve, HEAD_START_MS - performance.now()), "0px");
      if (holding) await Promise.race([released, new Promise(whenDue)]);
      await script("plotly");
      return window.Plotly;
    },
    editor: () => script("editor").then(() => window.casinomathEditor),
    search: () => Promise.all([script("search"), script("searchIndex")]).then(() => window.casinomathSearch.searcher(window.casinomathIndex)),
    typeset(node) {
      if (!holding) typeset(node);
      else if (!held.has(node)) held.set(node, whenNear(node, () => release(node)));
    },
    /** A little at a time, so that a click is not kept waiting. */
    async typesetTheRest() {
      if (!holding) return;
      holding = false;
      letGo();
      while (held.size) {
        [...held.keys()].slice(0, BATCH).forEach(release);
        await typesetting;
        await new Promise((resolve) => setTimeout(resolve));
      }
    },
    forget: (node) => node.querySelector("mjx-container") && window.MathJax.typesetClear([node]),
  };
}
