// Small pictures, each a list of [fill, path] in a square from -12 to 12.

import { svg } from "../view/dom.mjs";

const oval = (x, y, rx, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
const [INK, IVORY, BRASS, RED] = ["#1d2623", "#fffdf7", "#f2c66d", "#e2495c"];

const ICONS = {
  gem: [["#2aa7d6", "M-6-8H6L11-2L0 10L-11-2Z"], ["#9fe3fa", "M-4-2L0-8L4-2L0 10Z"], ["#67c8ee", "M-6-8H0L-4-2H-11ZM6-8H0L4-2H11Z"]],
  mine: [[INK, "M-1-11h2v22h-2ZM-11-1h22v2h-22ZM-8.5-7L-7-8.5L8.5 7L7 8.5ZM7-8.5L8.5-7L-7 8.5L-8.5 7Z"], [INK, oval(0, 0, 7.5)], [IVORY, oval(-2.5, -2.5, 1.8)]],
  egg: [["#d9a02f", "M0-10C5-10 8-2 8 3A8 7.5 0 0 1-8 3C-8-2-5-10 0-10Z"], [IVORY, oval(-3, -1, 1.6, 2.6)]],
  dragon: [
    [BRASS, "M-7-5L-10-12L-2-7ZM7-5L10-12L2-7Z"],
    [RED, "M-9-4L0-8L9-4L7 3L4 5L3 11H-3L-4 5L-7 3Z"],
    [IVORY, "M-7-3L-2 0L-5 1ZM7-3L2 0L5 1Z"],
    [INK, oval(-1.4, 8, 0.8) + oval(1.4, 8, 0.8)],
  ],
  penguin: [
    ["#f39a2b", oval(-3.5, 11, 3, 1.2) + oval(3.5, 11, 3, 1.2)],
    [INK, "M0-12C5-12 6-7 6-4L11 4L7 3C8 8 5 11 0 11S-8 8-7 3L-11 4L-6-4C-6-7-5-12 0-12Z"],
    [IVORY, oval(0, 3.5, 5, 6.8)],
    [IVORY, oval(-2.2, -7.5, 1.3) + oval(2.2, -7.5, 1.3)],
    ["#f39a2b", "M-2-5.5H2L0-3Z"],
  ],
  splash: [["#9fe3fa", "M-11 9Q-5 7-9-3Q-3 1-3 5Q0-1 0-10Q3-1 3 5Q5 0 10-3Q6 7 11 9Z"]],
};

export const icon = (name) =>
  svg("svg", { viewBox: "-12 -12 24 24", class: "cm-icon", "aria-hidden": "true" }, ICONS[name].map(([fill, d]) => svg("path", { fill, d })));
