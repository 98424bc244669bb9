// A scene is a function (node, widget) → { draw(data), destroy?, interactive? }.

import { copyCards } from "./copy_cards.mjs";
import { room } from "./room.mjs";

const plain = (node) => ({ draw: ({ state }) => (node.textContent = state) });

export const scenes = { "copy-cards": copyCards, plain, room };
