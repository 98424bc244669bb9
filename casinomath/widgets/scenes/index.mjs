// A scene is a function (node, widget) → { draw(data), destroy?, interactive? }.

import { copyCards } from "./copy_cards.mjs";
import { duel } from "./duel.mjs";
import { flight } from "./flight.mjs";
import { board, hiLo, penguins, tower } from "./ladders.mjs";
import { room } from "./room.mjs";

const plain = (node) => ({ draw: ({ state }) => (node.textContent = state) });

export const scenes = {
  "copy-cards": copyCards,
  "hi-lo": hiLo,
  duel,
  flight,
  keno: board,
  mines: board,
  penguins,
  plain,
  room,
  tower,
};
