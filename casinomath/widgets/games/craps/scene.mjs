import { html, svg } from "../../framework/view/dom.mjs";

const [CORNERS, SLANT, SIDES] = [[[-1, -1], [1, 1]], [[1, -1], [-1, 1]], [[-1, 0], [1, 0]]];

function die(value) {
  const spots = [...(value % 2 ? [[0, 0]] : []), ...(value > 1 ? SLANT : []), ...(value > 3 ? CORNERS : []), ...(value > 5 ? SIDES : [])];
  const pips = spots.map(([x, y]) => svg("circle", { cx: 5.2 * x, cy: 5.2 * y, r: 2 }));
  return svg("svg", { viewBox: "-10 -10 20 20", class: "cm-die" }, svg("rect", { x: -10, y: -10, width: 20, height: 20, rx: 3.5 }), pips);
}

export function dice(node) {
  const [points, pair] = [html("div", { class: "cm-points" }), html("div", { class: "cm-dice" })];
  node.append(points, pair);
  let drawn;
  return {
    draw(data) {
      points.replaceChildren(html("small", {}, "Point"), ...data.points.map(({ sum, on }) => html("span", { "data-lit": on }, String(sum))));
      const wanted = `${data.throw} ${data.dice}`;
      if (wanted !== drawn) pair.replaceChildren(...data.dice.map(die));
      pair.dataset.thrown = data.throw > 0;
      drawn = wanted;
    },
  };
}

export function diceTowers(node) {
  const tower = ({ sum, rolls, role }) =>
    html("div", { class: "cm-dice-tower", "data-role": role }, html("b", {}, String(sum)), rolls.map((roll) => html("div", {}, roll.map(die))));
  return { draw: ({ towers }) => node.replaceChildren(...towers.map(tower)) };
}

export function crapsTree(node) {
  const leaf = ({ name, chance, share, lit }) => html("div", { class: "cm-leaf", "data-lit": lit }, html("span", {}, name), html("span", {}, chance), html("b", {}, share));
  const row = ({ name, lit, leaves }) => html("div", { class: "cm-fork", "data-lit": lit }, html("small", {}, name), leaves.map(leaf));
  const limb = ({ name, chance, lit, rows }) => html("div", { class: "cm-limb", "data-lit": lit }, html("div", { class: "cm-limb-name" }, html("b", {}, name), ": ", chance), rows.map(row));
  return { draw: ({ limbs }) => node.replaceChildren(...limbs.map(limb)) };
}
