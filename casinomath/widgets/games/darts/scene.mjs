// A dartboard in millimetres, and a floor beside its sample space. Python says what scores.

import { html, svg } from "../../framework/view/dom.mjs";

const VIEW = 200;
const PIXELS = 340;
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const KEY_STEP = 4;
/** From the lowest percentage of the best mean in each band, to its colour. Higher is lighter. */
const BANDS = [
  [0, [20, 24, 46]],
  [40, [44, 42, 94]],
  [55, [86, 50, 122]],
  [70, [142, 58, 120]],
  [80, [198, 82, 96]],
  [90, [238, 138, 70]],
  [97, [252, 214, 122]],
];

const polar = (radius, angle) => [radius * Math.sin(angle), -radius * Math.cos(angle)];
const label = (x, y, words, attributes = {}) => svg("text", { x, y, ...attributes }, String(words));

function face({ numbers, radii }) {
  const turn = (2 * Math.PI) / numbers.length;
  const beds = numbers.flatMap((_, wedge) =>
    radii.slice(2).map((outer, ring) => {
      const [inner, from, to] = [radii[ring + 1], (wedge - 0.5) * turn, (wedge + 0.5) * turn];
      const d = `M${polar(inner, from)}L${polar(outer, from)}A${outer} ${outer} 0 0 1 ${polar(outer, to)}L${polar(inner, to)}A${inner} ${inner} 0 0 0 ${polar(inner, from)}`;
      return svg("path", { d, "data-bed": (ring % 2 ? ["red", "green"] : ["black", "cream"])[wedge % 2] });
    }),
  );
  const bulls = [svg("circle", { r: radii[1], "data-bed": "green" }), svg("circle", { r: radii[0], "data-bed": "red" })];
  return [...beds, ...bulls, ...numbers.map((number, wedge) => label(...polar(185, wedge * turn), number))];
}

/** Colours each pixel from the four nearest aims that Python worked out. */
function paint(canvas, { rows, first, step }) {
  const context = canvas.getContext("2d");
  const image = context.createImageData(PIXELS, PIXELS);
  const round = rows[0].length;
  const mix = (a, b, share) => a + (b - a) * share;
  for (let pixel = 0; pixel < PIXELS ** 2; pixel++) {
    const [x, y] = [(pixel % PIXELS) + 0.5 - PIXELS / 2, PIXELS / 2 - Math.floor(pixel / PIXELS) - 0.5];
    const out = Math.min(Math.max(0, (Math.sqrt(x * x + y * y) - first) / step), rows.length - 1.001);
    const along = (Math.atan2(x, y) / (2 * Math.PI) + 1) * round;
    const [row, column] = [Math.floor(out), Math.floor(along)];
    const on = (circle) => mix(circle[column % round], circle[(column + 1) % round], along - column);
    const value = mix(on(rows[row]), on(rows[row + 1]), out - row);
    let band = BANDS.length - 1;
    while (band > 0 && value < BANDS[band][0]) band--;
    image.data.set(BANDS[band][1], 4 * pixel);
    image.data[4 * pixel + 3] = 255;
  }
  context.putImageData(image, 0, 0);
}

function marks({ aim: [x, y], spread, darts, best }) {
  const cross = `M${x - 11} ${-y}h22M${x} ${-y - 11}v22`;
  const sight = (name) => svg("g", { class: name }, svg("circle", { cx: x, cy: -y, r: spread }), svg("path", { d: cross }));
  const star = best && Array.from({ length: 10 }, (_, k) => polar(k % 2 ? 5 : 12, (k * Math.PI) / 5)).join(" ");
  return [
    ...darts.map(([across, up], k) => svg("circle", { class: "cm-dart", cx: across, cy: -up, r: k === darts.length - 1 ? 5.5 : 2.8 })),
    sight("cm-sight-edge"),
    sight("cm-sight"),
    ...(best ? [svg("polygon", { class: "cm-best-aim", points: star, transform: `translate(${best[0]} ${-best[1]})` })] : []),
  ];
}

export function dartboard(node, widget) {
  const [beds, over, canvas] = [svg("g", { class: "cm-beds" }), svg("g"), html("canvas", { width: PIXELS, height: PIXELS })];
  const picture = svg("svg", { viewBox: `${-VIEW} ${-VIEW} ${2 * VIEW} ${2 * VIEW}`, "aria-hidden": "true" }, beds, over);
  const board = html("div", { class: "cm-dartboard", tabindex: 0, role: "application", "aria-label": "Aim with the arrow keys" }, canvas, picture);
  const swatches = BANDS.map(([from, colour]) => html("span", { style: `border-color: rgb(${colour})` }, `${from}+`));
  const key = html("div", { class: "cm-heat-key" }, html("div", {}, swatches), "Mean score, as a percentage of the best");
  node.append(board, key);
  let [aim, edge, drawn, painted] = [[0, 0], 0, "", null];

  function aimAt(x, y) {
    const shrink = Math.min(1, edge / Math.hypot(x, y));
    aim = [Math.round(x * shrink), Math.round(y * shrink)];
    widget.set("x", aim[0]);
    widget.set("y", aim[1]);
  }
  board.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width } = picture.getBoundingClientRect();
    aimAt(((clientX - left) / width - 0.5) * 2 * VIEW, (0.5 - (clientY - top) / width) * 2 * VIEW);
  });
  board.addEventListener("keydown", (event) => {
    const move = KEYS[event.key];
    if (!move) return;
    event.preventDefault();
    aimAt(aim[0] + KEY_STEP * move[0], aim[1] + KEY_STEP * move[1]);
  });
  return {
    interactive: true,
    draw(data) {
      if (!widget.isSetting("x") && !widget.isSetting("y")) aim = data.aim;
      edge = data.radii.at(-1);
      board.dataset.mapped = Boolean(data.heat);
      key.hidden = canvas.hidden = !data.heat;
      if (drawn !== String(data.numbers)) {
        beds.replaceChildren(...face(data));
        [drawn, painted] = [String(data.numbers), null];
      }
      if (data.heat && painted !== data.spread) paint(canvas, data.heat);
      painted = data.spread;
      over.replaceChildren(...marks(data));
    },
  };
}

const [SIDE, TOP, SPACE, TILES] = [144, 22, 190, 3];
const TILE = SIDE / TILES;
const WORDS = { coin: ["Centres in a tile", "across, 0 to 1", "up, 0 to 1"], needle: ["Angle and gap", "angle, 0 to π", "gap, 0 to 1"] };

/** The game says where a drop lies in its tile or strip. Which one it is does not matter. */
function fallen({ shape, size }, [a, b, won], serial) {
  const [column, row] = [(serial * 2 + Math.floor(serial / TILES)) % TILES, serial % TILES];
  if (shape === "coin") return svg("circle", { "data-won": String(won), cx: (column + a) * TILE, cy: (row + 1 - b) * TILE, r: (size * TILE) / 2 });
  const [x1, y1] = [(1 + ((serial * 0.618) % 1) * (TILES - 2)) * TILE, (row + b) * TILE];
  return svg("line", { "data-won": String(won), x1, y1, x2: x1 + size * TILE * Math.cos(a), y2: y1 - size * TILE * Math.sin(a) });
}

export function drops(node) {
  const picture = svg("svg", { viewBox: "0 0 340 186" });
  node.append(picture);
  return {
    draw(data) {
      const [title, across, up] = WORDS[data.shape];
      const rules = Array.from({ length: TILES + 1 }, (_, k) => `M0 ${k * TILE}h${SIDE}${data.shape === "coin" ? `M${k * TILE} 0v${SIDE}` : ""}`);
      const latest = data.drops.slice(-data.shown);
      const shapes = latest.map((drop, k) => fallen(data, drop, data.count - latest.length + k));
      const dots = (wins, mark) => data.drops.filter((drop) => drop[2] === wins).map(([a, b]) => `M${SPACE + (SIDE * a) / data.width} ${TOP + SIDE * (1 - b)}${mark}`).join("");
      picture.replaceChildren(
        label(10 + SIDE / 2, 10, "The floor"),
        label(SPACE + SIDE / 2, 10, title),
        label(SPACE + SIDE / 2, 177, across),
        label(0, 0, up, { transform: `translate(${SPACE - 11} ${TOP + SIDE / 2}) rotate(-90)` }),
        svg("g", { class: "cm-fallen", transform: `translate(10 ${TOP})` }, svg("path", { class: "cm-rules", d: rules.join("") }), shapes),
        svg("rect", { class: "cm-rules", x: SPACE, y: TOP, width: SIDE, height: SIDE }),
        svg("path", { class: "cm-losses", d: dots(false, "m-1.5-1.5l3 3m0-3l-3 3") }),
        svg("path", { class: "cm-wins", d: dots(true, "h.01") }),
      );
    },
  };
}
