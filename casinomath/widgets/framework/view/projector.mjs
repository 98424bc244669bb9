// Projector mode: one widget fills the screen. It is laid out small and then scaled up, so that
// every part of it grows alike, a chart's labels included.

import { html, svg } from "./dom.mjs";

const [WIDTH, HEIGHT] = [860, 484]; // the room that a widget gets, before it is scaled
const CORNERS = "M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5";

/** Keep the keyboard and screen readers off the rest of the page. Returns what was shut. */
function shutOthers(root) {
  const others = [];
  for (let node = root; node !== document.body; node = node.parentElement) {
    others.push(...[...node.parentElement.children].filter((other) => other !== node && !other.inert));
  }
  for (const other of others) other.inert = true;
  return others;
}

/** Returns the way to end it, which also calls `ended`. */
function project(root, ended) {
  const life = new AbortController();
  const options = { capture: true, signal: life.signal };
  const [holder, others] = [root.parentElement, shutOthers(root)];
  const heldBefore = holder.style.minHeight;
  const fit = () => root.style.setProperty("--cm-scale", Math.max(1, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT)));
  const end = async () => {
    if (life.signal.aborted) return;
    life.abort();
    if (document.fullscreenElement === root) await document.exitFullscreen().catch(() => {});
    root.removeAttribute("popover");
    root.classList.remove("cm-projected");
    document.documentElement.classList.remove("cm-projecting");
    holder.style.minHeight = heldBefore;
    for (const other of others) other.inert = false;
    ended();
  };
  // The top layer escapes JupyterLab's panels, which would clip a merely fixed box.
  const overlay = () => {
    if (life.signal.aborted || !root.showPopover) return;
    root.popover = "manual";
    root.showPopover();
  };

  holder.style.minHeight = `${holder.offsetHeight}px`; // so that the page behind keeps its place
  root.classList.add("cm-projected");
  document.documentElement.classList.add("cm-projecting");
  fit();
  addEventListener("resize", fit, options);
  addEventListener("keydown", (event) => event.key === "Escape" && end(), options);
  root.addEventListener("fullscreenchange", () => document.fullscreenElement || end(), options);
  if (root.requestFullscreen) root.requestFullscreen().catch(overlay);
  else overlay();
  return end;
}

export function projectButton(root, title, signal) {
  let end = null;
  const label = (name, content) => {
    button.setAttribute("aria-label", name);
    button.title = name;
    button.replaceChildren(content);
  };
  const corners = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: CORNERS }));
  const ended = () => {
    end = null;
    label("Full screen", corners);
    button.focus();
  };
  const onclick = () => {
    if (end) return end();
    end = project(root, ended);
    label("Leave (Esc)", "Leave (Esc)");
  };
  const button = html("button", { type: "button", class: "cm-project", "aria-describedby": title.id, onclick });
  label("Full screen", corners);
  signal.addEventListener("abort", () => end?.());
  return button;
}
