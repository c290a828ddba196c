// What gives cover under a roof. In each look, a larger thing stands for a higher grade.
import { obstacle, ring, shape } from "./terrain_art.js";

function stone(pen, c, outline, shine) {
  shape(pen, outline, c.rock, c.ink, 2.5);
  shape(pen, shine, c.rockShine);
}

function crate(pen, c, x, y, side) {
  const [left, top, inner] = [x + 7, y + 7, side - 14];
  shape(pen, `M${x} ${y}h${side}v${side}h${-side}z`, c.wood, c.ink);
  shape(pen, `M${left} ${top}h${inner}v${inner}h${-inner}z`, "#00000022", c.ink + "99", 2);
  shape(pen, `M${left + 2} ${top + inner - 2}l${inner - 4} ${4 - inner}`, null, c.ink + "99", 9);
  shape(pen, `M${left + 2} ${top + inner - 2}l${inner - 4} ${4 - inner}`, null, c.wood, 5.5);
}

export const MUSHROOMS = obstacle((pen, c) => {
  for (const [x, y, r] of [[52, 50, 20], [27, 66, 13]]) {
    shape(pen, `M${x - r / 4} ${y}h${r / 2}L${x + r / 3} 80H${x - r / 3}z`, c.cloth, c.ink, 2.5);
    shape(pen, `M${x - r} ${y}a${r} ${r * 0.9} 0 0 1 ${2 * r} 0q${-r} 7 ${-2 * r} 0z`, c.glow, c.ink, 2.5);
    shape(pen, ring(x - r / 3, y - r / 2.6, r / 7) + ring(x + r / 2.6, y - r / 3.6, r / 9), c.badge);
  }
});

export const STONES = obstacle((pen, c) => {
  stone(pen, c, "M30 66L33 38L52 26L74 34L82 62L66 76z", "M37 40L52 31L68 36L54 47z");
  stone(pen, c, "M12 76L16 57L34 50L49 61L47 81L26 84z", "M20 59L33 54L42 61L28 66z");
});

export const STALAGMITES = obstacle((pen, c) => {
  stone(pen, c, "M54 78L64 44L72 24L79 48L90 78z", "M60 72L67 45L72 32L71 72z");
  stone(pen, c, "M24 80L36 40L46 6L56 42L68 80Q46 88 24 80z", "M30 77L40 41L46 17L45 80z");
  stone(pen, c, "M8 81L15 60L21 44L28 62L35 83Q20 87 8 81z", "M13 79L18 61L21 53L21 81z");
});

export const RUBBLE = obstacle((pen, c) => {
  stone(pen, c, "M42 56l24-8l6 19l-24 8z", "M46 58l18-6l2 5l-18 6z");
  stone(pen, c, "M18 62l26 2l-1 18l-26-2z", "M21 65l20 2v4l-20-1z");
  stone(pen, c, "M28 48l11-6l6 10l-11 6z", "M32 49l6-3l2 3l-6 3z");
});

export const BARREL = obstacle((pen, c) => {
  shape(pen, "M27 27Q16 54 27 78Q47 88 67 78Q78 54 67 27z", c.wood, c.ink);
  shape(pen, "M39 34Q34 58 39 82M55 34Q60 58 55 82", null, c.ink + "55", 2);
  shape(pen, "M24 42Q47 52 70 42M24 66Q47 76 70 66", null, c.iron, 5);
  shape(pen, "M27 27a20 8 0 1 0 40 0a20 8 0 1 0-40 0", c.cloth, c.ink, 2.5);
});

export const CRATES = obstacle((pen, c) => {
  crate(pen, c, 8, 46, 40);
  crate(pen, c, 50, 46, 40);
  crate(pen, c, 26, 8, 38);
});

export const PILLAR = obstacle((pen, c) => {
  shape(pen, "M24 18h50v58H24z", c.rockShine, c.ink);
  shape(pen, "M60 20h12v55H60z", c.rock);
  shape(pen, "M36 24v46M48 24v46M60 24v46", null, c.ink + "55", 2.5);
  shape(pen, "M12 5h74v9l-8 7H20l-8-7zM20 73h58l10 8v10H10V81z", c.rock, c.ink);
});

export const SACK = obstacle((pen, c) => {
  shape(pen, "M39 46l-6-13q13 5 26 0l-6 13q20 14 17 30q-2 7-24 7t-24-7q-3-16 17-30z", c.cloth, c.ink, 2.5);
  shape(pen, "M37 46h18", null, c.carpet, 4.5);
  shape(pen, "M39 55q-7 8-7 17", null, c.ink + "44", 2.5);
});

export const TABLE = obstacle((pen, c) => {
  shape(pen, "M18 56h8v25h-8zM72 56h8v25h-8z", c.wood, c.ink, 2.5);
  shape(pen, "M19 28h60l9 26v8H10v-8z", c.wood, c.ink);
  shape(pen, "M19 28h60l9 26H10z", "#ffffff30", c.ink + "99", 2);
  shape(pen, "M27 42a11 6 0 1 0 22 0a11 6 0 1 0-22 0", c.badge, c.ink, 2);
  shape(pen, "M59 30h11v14H59zM70 33q7 4 0 8", c.glow, c.ink, 2);
});

export const BOOKCASE = obstacle((pen, c) => {
  shape(pen, "M9 6h82v83H9z", c.wood, c.ink);
  const spines = [c.carpet, c.leaf, c.cloth, c.glow, c.gold];
  [13, 38, 63].forEach((y, shelf) => {
    shape(pen, `M16 ${y}h68v20H16z`, "#2a1c0cbb");
    for (let book = 0; book < 6 - (shelf % 2); book++) {
      const short = 2 + ((book + shelf) % 3) * 2;
      shape(pen, `M${18 + book * 11} ${y + short}h9v${20 - short}h-9z`, spines[(book + 2 * shelf) % spines.length]);
    }
  });
});
