// The coordinates. They lie along the map's top and left edges, and stay on screen when those edges leave it.
import { columnName } from "./squares.js";

// A ruler is as large as its font says, so that a TV can have larger ones.
const THICKNESS_PER_FONT = 11 / 6;
export const thicknessOf = (canvas) => Math.round(parseFloat(getComputedStyle(canvas).fontSize) * THICKNESS_PER_FONT);

function paintRuler(canvas, { across, room, start, edge, cell, count }) {
  const density = devicePixelRatio;
  const thick = thicknessOf(canvas);
  const from = Math.max(0, start);
  const length = Math.max(1, Math.min(room, start + count * cell) - from);
  const [width, height] = across ? [length, thick] : [thick, length];
  const aside = Math.max(0, edge - thick - 2);
  Object.assign(canvas, { width: width * density, height: height * density });
  canvas.style.width = `${canvas.width / density}px`;
  canvas.style.translate = across ? `${from}px ${aside}px` : `${aside}px ${from}px`;

  const pen = canvas.getContext("2d");
  pen.scale(density, density);
  const { color: fillStyle, fontSize } = getComputedStyle(canvas);
  Object.assign(pen, { fillStyle, font: `600 ${fontSize} sans-serif`, textAlign: "center", textBaseline: "middle" });
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * cell >= thick - 2) ?? 100;
  for (let index = every - 1; index < count; index += every) {
    const at = start + (index + 0.5) * cell - from;
    const inCorner = start < 0 && at < thick + 6;
    if (inCorner || at > length + thick) continue;
    if (across) pen.fillText(columnName(index), at, thick / 2 + 1);
    else pen.fillText(index + 1, thick / 2, at);
  }
}

export function paintRulers(top, left, { x, y, cell, width, height, columns, rows }) {
  paintRuler(top, { across: true, room: width, start: x, edge: y, cell, count: columns });
  paintRuler(left, { across: false, room: height, start: y, edge: x, cell, count: rows });
}
