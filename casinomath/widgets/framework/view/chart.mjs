// A plotly chart that follows the page's theme and width, and loads only when it is near.

import { html, whenNear } from "./dom.mjs";
import { simplified } from "./traces.mjs";

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };

function themed(layout, node) {
  const style = getComputedStyle(node);
  const font = { ...layout.font, color: style.color, family: style.fontFamily };
  const clear = "rgba(0,0,0,0)";
  return { ...layout, font, width: node.clientWidth, height: node.clientHeight, paper_bgcolor: clear, plot_bgcolor: clear };
}

export function chart(_, { host }) {
  const canvas = html("div", { "aria-hidden": "true" });
  const node = html("div", { class: "cm-chart", role: "img" }, canvas);
  let figure, plotly, drawn, destroyed;

  const draw = () => {
    if (!plotly || destroyed || !node.clientWidth) return;
    const wanted = JSON.stringify(simplified({ data: figure.data, layout: themed(figure.layout, node) }));
    if (wanted === drawn) return;
    drawn = wanted;
    plotly.react(canvas, { ...JSON.parse(wanted), config: CONFIG });
  };
  const cancel = whenNear(node, async () => {
    try {
      plotly = await host.plotly(node);
    } catch {
      canvas.textContent = `The chart could not be loaded. ${figure.layout.meta.alt}`;
    }
    draw();
  }, "800px");
  const resizes = new ResizeObserver(() => requestAnimationFrame(draw));
  resizes.observe(node);
  const themes = new MutationObserver(draw);
  themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });

  return {
    node,
    update(block) {
      figure = block.figure;
      node.style.height = `${figure.layout.height}px`;
      node.setAttribute("aria-label", figure.layout.meta.alt);
      // The numbers go up first; the chart follows once they have been painted.
      requestAnimationFrame(() => setTimeout(draw));
    },
    destroy() {
      destroyed = true;
      cancel();
      resizes.disconnect();
      themes.disconnect();
      plotly?.purge(canvas);
    },
  };
}
