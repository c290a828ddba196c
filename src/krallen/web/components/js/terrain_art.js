// The terrain outdoors, from which the other looks start: its colours, and a little picture for each kind of square,
// drawn in a box of 100 by 100.

export const LIGHT = {
  floor: "#e7e2b9", grid: "#6b602f30", speck: "#a5ad6c", unknown: "#cfc2a3", ink: "#3d3121",
  wall: "#8d7f68", stone: "#9f917a", wallLine: "#54462f", wallShine: "#c9bb9d",
  water: "#a3cbd0", wave: "#e6f4ef", shore: "#5f98a5", pit: "#3a2e22", pitRim: "#94774d",
  leaf: "#7f9f57", leafShine: "#a4bf76", wood: "#c08a4a", rock: "#a9a392", rockShine: "#cbc6b5",
  badge: "#fcf7ea", secret: "#8d55a3", dim: "#2a2f5c47", dark: "#161a3aa3", thinWall: "#54462f",
  glass: "#bfe6f2", mist: "#f4f6f8", gloom: "#2c0f4a",
  plank: "#d3a86c", rope: "#f3e2b3", path: "#d8b983", paving: "#cfcabb", grass: "#c9d69b", blade: "#93a862", carpet: "#a9504a", gold: "#e9c273",
  iron: "#5d5a55", cloth: "#e2d2a8", glow: "#7fc7c0",
};

export const DARK = {
  ...LIGHT,
  floor: "#4f5039", grid: "#f0e7d21f", speck: "#74794e", unknown: "#1f1d18", ink: "#15120d",
  wall: "#7b705f", stone: "#8d816d", wallLine: "#15120d", wallShine: "#cbbd9f",
  water: "#356170", wave: "#7fb0ba", shore: "#1b3a45", pit: "#0e0c09", pitRim: "#75603f",
  leaf: "#648444", leafShine: "#84a35c", wood: "#ab7a42", rock: "#878273", rockShine: "#a5a08f",
  badge: "#e6dcc3", secret: "#d0aee0", dim: "#14194a59", dark: "#0e1238ad", thinWall: "#cbbd9f",
  plank: "#6f5535", rope: "#c9b583", path: "#695c40", paving: "#5a5952", grass: "#44533a", blade: "#6b7f4f", carpet: "#6b3230", gold: "#b08f4d",
  cloth: "#bfae84", glow: "#62aaa4",
};

export const GROUND = { " ": "unknown", "#": "wall", "~": "water", "^": "pit" };

export function shape(pen, path, fill, stroke, width = 3) {
  const outline = new Path2D(path);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(outline);
  }
  if (stroke) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width, lineCap: "round", lineJoin: "round" });
    pen.stroke(outline);
  }
}

export const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

// A whole number that looks random, and depends only on a place.
export const noise = (x, y) => Math.imul(x * 7919 + y * 104729 + x * y * 31, 0x9e3779b1) >>> 16;

const SHADOW = "M14 78a38 11 0 0 0 76 0a38 11 0 0 0-76 0";

export const obstacle = (draw) => (pen, colours) => {
  shape(pen, SHADOW, "#00000026");
  draw(pen, colours);
};

// A larger thing gives more cover, and a shield states the grade.
const shield = (grade) => (pen, colours) => {
  shape(pen, "M66 61h30v17q0 13-15 19q-15-6-15-19z", colours.badge, colours.ink, 2.5);
  Object.assign(pen, { fillStyle: colours.ink, font: "bold 27px sans-serif", textAlign: "center" });
  pen.fillText(grade, 81, 87);
};
export const GRADES = Object.fromEntries([1, 2, 3, 4].map((grade) => [grade, [shield(grade)]]));

function mist(pen, colours, ...places) {
  shape(pen, "M0 0h100v100H0z", colours.mist + "70");
  for (const place of places) shape(pen, `M${place}a8 8 0 0 1 1-16a13 13 0 0 1 24-4a10 10 0 1 1 7 20z`, colours.mist + "d0", colours.ink + "38", 2);
}

// Each kind has one picture or several; which one a square gets depends only on its place.
export const ART = {
  ".": [
    (pen, c) => shape(pen, "M24 76l-5-10M30 76v-14M36 76l5-10", null, c.speck),
    (pen, c) => shape(pen, "M68 34l-4-9M74 34l3-11", null, c.speck),
    (pen, c) => shape(pen, "M66 72h0M76 66h0M28 30h0", null, c.speck, 5),
    ...Array(10).fill(null),
  ],
  "#": [
    (pen, c) => shape(pen, "M8 9h46v35H8zM65 9h27v35H65zM8 56h24v35H8zM43 56h49v35H43z", c.stone, c.stone, 5),
    (pen, c) => shape(pen, "M8 9h30v35H8zM49 9h43v35H49zM8 56h52v35H8zM71 56h21v35H71z", c.stone, c.stone, 5),
  ],
  "~": [
    (pen, c) => shape(pen, "M14 36q9-10 18 0t18 0M48 72q9-10 18 0t18 0", null, c.wave, 3.5),
    (pen, c) => shape(pen, "M46 30q9-10 18 0t18 0M18 66q9-10 18 0t18 0", null, c.wave, 3.5),
  ],
  "^": [(pen, c) => shape(pen, "M32 38l18 15 18-15M38 60l12 10 12-10", null, c.pitRim, 4)],
  "&": [
    (pen, c) => mist(pen, c, "16 42", "50 86"),
    (pen, c) => mist(pen, c, "48 40", "18 84"),
  ],
  "%": [
    (pen, c) => {
      shape(pen, "M0 0h100v100H0z", c.gloom + "e0");
      shape(pen, "M50 50a6 6 0 0 1 12 0a14 14 0 0 1-28 0a22 22 0 0 1 40-12", null, c.secret, 4);
    },
  ],
  1: [
    obstacle((pen, c) => {
      shape(pen, "M24 80Q22 58 10 48Q30 52 36 66Q34 40 42 26Q54 44 52 64Q60 44 78 38Q68 58 70 80z", c.leafShine, c.ink, 2.5);
    }),
  ],
  2: [
    obstacle((pen, c) => {
      shape(pen, "M24 80a17 17 0 0 1-5-33a18 18 0 0 1 24-20a18 18 0 0 1 32 12a21 21 0 0 1-1 41z", c.leaf, c.ink, 2.5);
      shape(pen, "M28 46q3-11 14-8M52 32q10-4 14 6M34 66q6-8 14-3", null, c.leafShine, 4);
    }),
  ],
  3: [
    obstacle((pen, c) => {
      for (const [x, y] of [[30, 64], [68, 64], [49, 32]]) {
        shape(pen, ring(x, y, 19), c.wood, c.ink);
        shape(pen, ring(x, y, 11) + ring(x, y, 3), null, c.ink + "77", 2);
      }
    }),
  ],
  4: [
    obstacle((pen, c) => {
      shape(pen, "M6 72L11 32L36 7L72 10L93 40L92 78L66 89L22 87z", c.rock, c.ink);
      shape(pen, "M17 35L38 13L68 16L56 40L30 50z", c.rockShine);
      shape(pen, "M56 40l16 12M30 50l3 22", null, c.ink + "66", 2.5);
    }),
  ],
};

const sprites = new Map();

// A picture as a canvas of about this many pixels. Sizes go in steps, so that few are ever made.
export function spriteOf(draw, colours, pixels) {
  const size = Math.ceil(1.25 ** Math.ceil(Math.log(pixels) / Math.log(1.25)));
  const kept = sprites.get(draw);
  if (kept?.canvas.width === size && kept.colours === colours) return kept.canvas;
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d");
  pen.scale(size / 100, size / 100);
  draw(pen, colours);
  sprites.set(draw, { canvas, colours });
  return canvas;
}
