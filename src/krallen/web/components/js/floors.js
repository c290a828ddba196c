// The floors that only decorate, by their character. Each has pictures, most on a flat colour, and some
// take their obstacles from another look.
import { ring, shape } from "./terrain_art.js";

const SEAM = "#2a1c0c40";
const SHINE = "#ffffff14";
const SHADE = "#0000000d";
const WIDEST_BRIDGE = 4;

// Four boards from west to east. `joints` says where each ends, or 0 if it runs through.
const boards = (joints, tints) => (pen) => {
  joints.forEach((joint, board) => {
    const y = board * 25;
    shape(pen, `M${joint} ${y}H100v25H${joint}z`, tints[board]);
    shape(pen, `M0 ${y + 24}h100` + (joint ? `M${joint} ${y}v24` : ""), null, SEAM, 1.6);
    if (joint) shape(pen, `M${joint + 6} ${y + 7}h0M${joint + 6} ${y + 17}h0`, null, SEAM, 2.6);
  });
};
const turned = (draw) => (pen, colours) => {
  pen.transform(0, 1, 1, 0, 0, 0);
  draw(pen, colours);
};

export const BOARDS = [
  boards([0, 62, 0, 24], [SHINE, SHADE, null, SHINE]),
  boards([38, 0, 0, 0], [SHADE, null, SHINE, null]),
  boards([0, 0, 70, 0], [null, SHINE, SHADE, SHADE]),
];
const UPRIGHT_BOARDS = BOARDS.map(turned);

// Stones as boxes of x, y, width and height.
const stones = (...boxes) => (pen) => {
  boxes.forEach(([x, y, width, height], stone) => {
    shape(pen, `M${x + 3} ${y + 3}h${width - 6}v${height - 6}h${6 - width}z`, [SHINE, SHADE, "#ffffff0e"][stone % 3], "#1d1a1422", 2);
  });
};

export const FLAGSTONES = [
  stones([0, 0, 58, 50], [58, 0, 42, 50], [0, 50, 36, 50], [36, 50, 64, 50]),
  stones([0, 0, 40, 50], [0, 50, 62, 50], [40, 0, 60, 50], [62, 50, 38, 50]),
  stones([0, 0, 50, 62], [50, 38, 50, 62], [50, 0, 50, 38], [0, 62, 50, 38]),
];

const GRASS = [
  (pen, c) => shape(pen, "M24 76l-5-10M30 76v-14M36 76l5-10M72 30l-3-8M77 30l3-9", null, c.blade),
  (pen, c) => shape(pen, "M64 74l-4-9M70 74l3-11", null, c.blade),
  (pen, c) => shape(pen, "M28 36l-4-9M34 36l3-11", null, c.blade),
  null,
];
const GRAVEL = [
  (pen) => shape(pen, ring(36, 42, 3) + ring(62, 60, 2) + ring(55, 34, 1.5), SEAM),
  (pen) => shape(pen, ring(60, 44, 2.5) + ring(38, 62, 2), SEAM),
  null,
];
const CARPET = [(pen, c) => shape(pen, "M50 30l20 20l-20 20l-20-20zM50 45l5 5l-5 5l-5-5z", null, c.gold + "88", 2.5)];

export const FLOORS = {
  "=": { colour: "plank", look: "house" },
  ",": { pictures: GRAVEL },
  o: { colour: "paving", pictures: FLAGSTONES },
  v: { colour: "grass", pictures: GRASS, look: "outdoors" },
  x: { colour: "carpet", pictures: CARPET, look: "house" },
};

const isGap = (sign) => sign === "~" || sign === "^";

// Returns the pictures for a square's decor, if it has any. The planks of a bridge lie across the way over it.
export function picturesOf(terrain, x, y) {
  const floor = terrain.decorAt(x, y);
  if (floor !== "=") return FLOORS[floor]?.pictures;
  const [west, east] = [-1, 1].map((step) => {
    let at = x + step;
    while (terrain.decorAt(at, y) === "=" && Math.abs(at - x) <= WIDEST_BRIDGE) at += step;
    return at;
  });
  const row = terrain.ground.rows[y];
  return east - west - 1 <= WIDEST_BRIDGE && isGap(row[west]) && isGap(row[east]) ? BOARDS : UPRIGHT_BOARDS;
}

// A path winds from the middle of one square to the next, and runs up to paving, planks and the map's edge.
export function paintPaths(terrain) {
  const { ground, colours } = terrain;
  const lines = [];
  terrain.eachSquare((sign, x, y) => {
    if (terrain.decorAt(x, y) !== ",") return;
    const leadsOn = (dx, dy) => !ground.rows[y + dy]?.[x + dx] || ",=o".includes(terrain.decorAt(x + dx, y + dy));
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const joins = terrain.decorAt(x + dx, y + dy) === "," || (leadsOn(dx, 0) && leadsOn(0, dy) && leadsOn(dx, dy));
        if (joins) lines.push([x + 0.5, y + 0.5, x + 0.5 + dx / 2, y + 0.5 + dy / 2]);
      }
    }
  });
  terrain.stroke(lines, colours.path, 0.76);
}

// Planks get a rope where they end at water or a pit, and a carpet gets a hem.
export function paintTrim(terrain) {
  const { colours } = terrain;
  const [ropes, hems] = [[], []];
  const lies = (floor) => (sign, x, y) => terrain.decorAt(x, y) === floor;
  terrain.eachSide(lies("="), isGap, (side) => ropes.push(side));
  terrain.eachSide(lies("x"), (sign, x, y) => sign !== " " && !lies("x")(sign, x, y), (side) => hems.push(side));
  terrain.stroke(hems, colours.gold, 0.07, "square");
  terrain.stroke(ropes, colours.ink, 0.11);
  terrain.stroke(ropes, colours.rope, 0.055);
  for (const [x1, y1, x2, y2] of ropes) for (const post of [[x1, y1], [x2, y2]]) terrain.disc(...post, 0.085, colours.wood, colours.ink);
}
