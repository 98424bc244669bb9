// The same picture in fewer shapes, since plotly's time goes by the number of traces and of bars.

const MANY_BARS = 80;

/** Many bars that touch are one stepped area. */
function asArea(trace) {
  const { type, x, y, width, base, marker, ...rest } = trace;
  const isSolid = type === "bar" && !base && x.length > MANY_BARS && x.every((at, i) => !i || at - x[i - 1] === width);
  if (!isSolid) return trace;
  const line = { shape: "hvh", width: 0, color: marker.color };
  return { ...rest, x, y, type: "scatter", mode: "lines", line, fill: "tozeroy", fillcolor: marker.color };
}

/** Unnamed lines of one style, with only their like between them, are one line with gaps. */
function joinLines(traces) {
  const [joined, open] = [[], new Map()];
  for (const trace of traces) {
    const { x, y, ...style } = trace;
    const [isLine, key] = [style.mode === "lines" && !style.fill && !style.name, JSON.stringify(style)];
    if (!isLine) open.clear();
    const earlier = open.get(key);
    if (earlier) Object.assign(earlier, { x: [...earlier.x, null, ...x], y: [...earlier.y, null, ...y] });
    else joined.push({ ...trace });
    if (isLine && !earlier) open.set(key, joined.at(-1));
  }
  return joined;
}

export function simplified({ data, layout }) {
  const areas = data.map(asArea);
  // A bar answers the pointer anywhere inside it, but an area only near its edge.
  const hover = areas.some((trace, i) => trace !== data[i]) ? { hovermode: "x" } : {};
  return { data: joinLines(areas), layout: { ...layout, ...hover } };
}
