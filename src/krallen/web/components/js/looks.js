// The looks of a map. Each has its colours by day and by night, and its pictures for floor, walls and obstacles.
// `textured` lists the squares on which the floor's pictures show, and `obstacles` names their colour from afar.
import { BOARDS, FLAGSTONES } from "./floors.js";
import { BARREL, BOOKCASE, CRATES, MUSHROOMS, PILLAR, RUBBLE, SACK, STALAGMITES, STONES, TABLE } from "./obstacles.js";
import { ART, DARK, LIGHT, noise, ring, shape } from "./terrain_art.js";

const ALL_GROUND = ".:*1234+/&%";
const INDOORS = { ...LIGHT, unknown: "#f7f1e1", path: "#c9a873" };
const INDOORS_AT_NIGHT = { ...DARK, path: "#87714c", grid: "#f0e7d22e", dim: "#0e0e2259", dark: "#0a0a1ea8" };
const isWall = (sign) => sign === "#";

const CAVE_FLOOR = [
  (pen, c) => shape(pen, ring(28, 70, 4) + ring(39, 76, 2.5) + ring(72, 28, 2), c.speck),
  (pen, c) => shape(pen, "M52 22l10 12l-3 11l13 9M62 34l12-3", null, c.speck, 2),
  (pen, c) => shape(pen, "M18 44q4-18 26-16q24 0 22 16q-2 14-26 14q-22 0-22-14z", c.speck + "38"),
  (pen, c) => shape(pen, ring(70, 72, 3) + ring(26, 30, 2), c.speck),
  ...Array(4).fill(null),
];
const ROCK = [
  (pen, c) => shape(pen, "M10 16L44 8L56 30L38 50L12 44zM62 46L88 36L92 76L68 90L52 70zM12 62L36 60L42 86L16 90z", c.stone, c.stone, 5),
  (pen, c) => shape(pen, "M52 10L88 14L90 44L64 50L46 32zM10 24L32 18L42 46L26 64L9 54zM40 68L66 60L84 72L76 90L42 91z", c.stone, c.stone, 5),
  (pen, c) => shape(pen, "M22 12L62 9L72 34L48 52L16 40zM10 62L38 60L48 84L20 91zM62 62L88 48L91 86L66 88z", c.stone, c.stone, 5),
];
const BRICKS = [
  (pen, c) => {
    for (const y of [0, 50]) shape(pen, `M2 ${y + 2}h46v21H2zM52 ${y + 2}h46v21H52zM0 ${y + 27}h23v21H0zM27 ${y + 27}h46v21H27zM77 ${y + 27}h23v21H77z`, c.stone);
  },
];

// Walls throw a little shadow to the south and east, so that rooms have depth.
function castShadows(terrain) {
  terrain.pen.fillStyle = "#0000002b";
  terrain.eachSide(isWall, (sign) => !isWall(sign) && sign !== " ", ([x1, y1, x2, y2], dx, dy) => {
    if (dx + dy > 0) terrain.pen.fillRect(Math.min(x1, x2), Math.min(y1, y2), dx ? 0.14 : 1, dy ? 0.18 : 1);
  });
}

// Rock bulges a little beyond its square, and never so far that a free square looks blocked.
function roughen(terrain) {
  const { pen, colours } = terrain;
  const outline = [];
  pen.fillStyle = colours.wall;
  terrain.eachSide(isWall, (sign) => !isWall(sign), ([x1, y1, x2, y2], dx, dy) => {
    const bulge = (share, bits) => {
      const out = 0.02 + ((noise(x1 + x2, y1 + y2) >> bits) % 8) * 0.02;
      return [x1 + (x2 - x1) * share + dx * out, y1 + (y2 - y1) * share + dy * out];
    };
    const points = [[x1, y1], bulge(0.22, 0), bulge(0.52, 4), bulge(0.8, 8), [x2, y2]];
    pen.beginPath();
    for (const point of [...points, [(x1 + x2 - dx * 0.2) / 2, (y1 + y2 - dy * 0.2) / 2]]) pen.lineTo(...point);
    pen.fill();
    points.slice(1).forEach((point, before) => outline.push([...points[before], ...point]));
  });
  terrain.stroke(outline, colours.wallLine, 0.06);
}

export const LOOKS = {
  outdoors: { light: LIGHT, dark: DARK, art: ART, textured: ".", obstacles: "leaf" },
  cave: {
    light: { ...INDOORS, floor: "#d9ccb8", speck: "#ab9a82", wall: "#655a52", stone: "#74685e", wallLine: "#372e28", rock: "#9c948b", rockShine: "#c4bdb2", water: "#8fbcc4", pit: "#211a17" },
    dark: { ...INDOORS_AT_NIGHT, floor: "#5f564b", speck: "#7a6f61", wall: "#2e2825", stone: "#3a332e", wallLine: "#94877a", rock: "#8c847b", rockShine: "#ada59a" },
    art: { ...ART, ".": CAVE_FLOOR, "#": ROCK, 1: [MUSHROOMS], 2: [STONES], 3: [STALAGMITES] },
    textured: ALL_GROUND, obstacles: "rock", rough: true, finishWalls: roughen,
  },
  dungeon: {
    light: { ...INDOORS, floor: "#dad6cb", grid: "#2c2a2650", wall: "#3c3a37", stone: "#5b5750", wallLine: "#23211e", wallShine: "#a9aeb5", thinWall: "#2b2e34", rock: "#a2a4a3", rockShine: "#cdcfcc", paving: "#c9bda4", pitRim: "#7c7f83" },
    dark: { ...INDOORS_AT_NIGHT, floor: "#63615b", wall: "#1e1d1b", stone: "#33312d", wallLine: "#9b968a", wallShine: "#a9aeb5", thinWall: "#a9aeb5", rock: "#85888a", rockShine: "#abaeae", paving: "#615847", pitRim: "#74777b" },
    art: { ...ART, ".": FLAGSTONES, 1: [RUBBLE], 2: [BARREL], 3: [CRATES], 4: [PILLAR] },
    textured: ALL_GROUND, obstacles: "wood", finishWalls: castShadows,
  },
  house: {
    light: { ...INDOORS, floor: "#e6cda0", grid: "#4a301458", wall: "#bd9679", stone: "#a3624a", wallLine: "#4a2f20", wood: "#b57a3c", plank: "#c79c62" },
    dark: { ...INDOORS_AT_NIGHT, floor: "#6f5a3e", wall: "#2c211a", stone: "#6e4031", wood: "#b5834a", plank: "#58432b" },
    art: { ...ART, ".": BOARDS, "#": BRICKS, 1: [SACK], 2: [TABLE], 3: [CRATES], 4: [BOOKCASE] },
    textured: ALL_GROUND, obstacles: "wood", finishWalls: castShadows,
  },
};
