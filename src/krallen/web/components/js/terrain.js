// Paints the terrain that is on screen, and a margin around it, onto a canvas.
// While the map moves, the finished canvas is only shifted and scaled; it is painted anew when the map comes to rest.
import { FLOORS, paintPaths, paintTrim, picturesOf } from "./floors.js";
import { LOOKS } from "./looks.js";
import { placeOf } from "./squares.js";
import { GRADES, GROUND, noise, spriteOf } from "./terrain_art.js";

const MARGIN = 200;
const DETAIL_FROM = 11; // Smaller squares get flat colours only.
const TEXTURE_FROM = 22;
const SIDES = [[0, -1, 0, 0, 1, 0], [1, 0, 1, 0, 1, 1], [0, 1, 1, 1, 0, 1], [-1, 0, 0, 1, 0, 0]];
const SEGMENTS_PER_STROKE = 64; // One huge path is far slower to fill than many small ones.
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

// A canvas with one pixel for each square.
function bitmapOf(rows, colourOf) {
  const canvas = Object.assign(document.createElement("canvas"), { width: rows[0].length, height: rows.length });
  const pen = canvas.getContext("2d");
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/(.)\1*/g)) {
      pen.fillStyle = colourOf(run[1]) ?? "transparent";
      pen.fillRect(run.index, y, run[0].length, 1);
    }
  });
  return canvas;
}

export class Terrain {
  pictures = new Map();

  constructor(canvas, camera, onPictureLoaded) {
    Object.assign(this, { canvas, camera, onPictureLoaded, pen: canvas.getContext("2d") });
  }

  show({ ground, look, decor, light, walls = [], doors = [], lights = [], tiles = [], colours }) {
    Object.assign(this, { ground, look, decor, walls, doors, lights, tiles, colours });
    const overPicture = (sign) => (sign === " " ? colours.unknown : GROUND[sign] && colours[GROUND[sign]] + "80");
    this.flat = bitmapOf(ground.rows, tiles.length ? overPicture : (sign) => colours[GROUND[sign]]);
    this.flatDecor = decor?.length ? bitmapOf(decor, (sign) => colours[FLOORS[sign]?.colour]) : null;
    this.gloom = light?.length ? bitmapOf(light, (sign) => ({ ":": colours.dim, "*": colours.dark })[sign]) : null;
    const places = new Set(tiles.map(({ x, y }) => `${x},${y}`));
    for (const place of this.pictures.keys()) if (!places.has(place)) this.pictures.delete(place);
  }

  // Move the last painting along with the camera. Says whether it still covers all of the map that is on screen.
  shift() {
    if (!this.painted) return false;
    const { camera, painted } = this;
    const [left, top] = camera.toScreen(painted.left, painted.top).map(Math.round);
    this.canvas.style.transform = `translate(${left}px, ${top}px) scale(${camera.cell / painted.cell})`;
    return this.covers(this.inView(0));
  }

  covers({ left, top, right, bottom }, painted = this.painted) {
    return left >= painted.left && top >= painted.top && right <= painted.right && bottom <= painted.bottom;
  }

  // Whether the last painting is still sharp and has room to spare. A picture's tiles are asked for while painting.
  suffices() {
    const sharp = this.painted && this.pixels === this.camera.cell * Math.min(devicePixelRatio, 2);
    return sharp && !this.tiles.length && this.covers(this.inView(MARGIN / 2));
  }

  inView(margin) {
    const { camera, ground } = this;
    const [left, top] = camera.toMap(-margin, -margin);
    const [right, bottom] = camera.toMap(camera.width + margin, camera.height + margin);
    return {
      left: Math.max(0, Math.floor(left)),
      top: Math.max(0, Math.floor(top)),
      right: Math.min(ground.width, Math.ceil(right)),
      bottom: Math.min(ground.height, Math.ceil(bottom)),
    };
  }

  paint() {
    const { canvas, pen, camera, ground, colours } = this;
    if (!ground || !camera.width) return;
    const { left, top, right, bottom } = (this.painted = { ...this.inView(MARGIN), cell: camera.cell });
    const density = Math.min(devicePixelRatio, 2);
    this.pixels = camera.cell * density;
    canvas.width = Math.max(1, Math.round((right - left) * this.pixels));
    canvas.height = Math.max(1, Math.round((bottom - top) * this.pixels));
    canvas.style.width = `${canvas.width / density}px`;
    pen.setTransform(this.pixels, 0, 0, this.pixels, -left * this.pixels, -top * this.pixels);

    if (this.tiles.length) this.paintPicture();
    else Object.assign(pen, { fillStyle: colours.floor }).fillRect(left, top, right - left, bottom - top);
    this.paintFloors();
    this.stretch(this.flat);
    if (camera.cell >= DETAIL_FROM) {
      this.paintGrid();
      this.paintSquares();
      this.paintEdges("~", colours.shore, 0.04);
      this.paintEdges("^", colours.pitRim, 0.09);
      if (this.flatDecor) paintTrim(this);
      if (!this.tiles.length) this.look.finishWalls?.(this);
    } else {
      pen.fillStyle = colours[this.look.obstacles];
      this.eachSquare((sign, x, y) => "1234".includes(sign) && pen.fillRect(x + 0.1, y + 0.1, 0.8, 0.8));
      for (const [kind, colour] of [["&", colours.mist], ["%", colours.gloom]]) {
        pen.fillStyle = colour + "b0";
        this.eachSquare((sign, x, y) => sign === kind && pen.fillRect(x, y, 1, 1));
      }
    }
    if (this.gloom) this.stretch(this.gloom);
    if (camera.cell >= DETAIL_FROM) this.eachSquare((sign, x, y) => this.stamp(GRADES[sign], x, y));
    if (camera.cell >= DETAIL_FROM && (this.tiles.length || !this.look.rough)) this.paintEdges("#", colours.wallLine, 0.06);
    this.paintWalls();
    for (const door of this.doors) this.paintDoor(door);
    for (const lamp of this.lights) this.paintLamp(lamp);
    this.shift();
  }

  stretch(bitmap) {
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(bitmap, 0, 0);
    this.pen.imageSmoothingEnabled = true;
  }

  touches(x1, y1, x2, y2, { left, top, right, bottom } = this.painted) {
    return Math.max(x1, x2) >= left && Math.min(x1, x2) <= right && Math.max(y1, y2) >= top && Math.min(y1, y2) <= bottom;
  }

  // A tile whose address changes keeps showing its old picture until the new one is there.
  paintPicture() {
    const seen = this.inView(0);
    for (const { url, x, y, width, height } of this.tiles) {
      const picture = this.pictures.get(`${x},${y}`) ?? {};
      if (picture.url !== url && this.touches(x, y, x + width, y + height, seen)) {
        this.pictures.set(`${x},${y}`, Object.assign(picture, { url }));
        this.load(picture, url);
      }
      if (!picture.image || !this.touches(x, y, x + width, y + height)) continue;
      const seam = 0.6 / this.pixels;
      this.pen.drawImage(picture.image, x, y, width + seam, height + seam);
    }
  }

  // A tile that fails is asked for again, ever more rarely, for as long as it is part of the map.
  load(picture, url, retryMs = FIRST_RETRY_MS) {
    const wanted = () => picture.url === url && this.canvas.isConnected && [...this.pictures.values()].includes(picture);
    const image = Object.assign(new Image(), { src: url });
    image.onload = () => {
      if (picture.url === url) picture.image = image;
      this.onPictureLoaded();
    };
    image.onerror = () => setTimeout(() => wanted() && this.load(picture, url, Math.min(2 * retryMs, LONGEST_RETRY_MS)), retryMs);
  }

  paintGrid() {
    const { pen, pixels } = this;
    const { left, top, right, bottom } = this.painted;
    const line = Math.max(1, Math.round(pixels / 64)) / pixels;
    const sharp = (at, from) => from + Math.round((at - from) * pixels) / pixels;
    pen.fillStyle = this.colours.grid;
    for (let x = left; x < right; x++) pen.fillRect(sharp(x, left), top, line, bottom - top);
    for (let y = top; y < bottom; y++) pen.fillRect(left, sharp(y, top), right - left, line);
  }

  eachSquare(visit) {
    const { left, top, right, bottom } = this.painted;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(this.ground.rows[y][x], x, y);
  }

  decorAt(x, y) {
    return this.decor?.[y]?.[x] ?? ".";
  }

  stamp(pictures, x, y) {
    const draw = pictures?.[noise(x, y) % pictures.length];
    if (draw) this.pen.drawImage(spriteOf(draw, this.colours, this.pixels), x, y, 1, 1);
  }

  paintFloors() {
    const { look, tiles, flatDecor } = this;
    const textured = this.camera.cell >= TEXTURE_FROM;
    if (textured && !tiles.length) this.eachSquare((sign, x, y) => look.textured.includes(sign) && this.stamp(look.art["."], x, y));
    if (!flatDecor) return;
    paintPaths(this);
    this.stretch(flatDecor);
    if (textured) this.eachSquare((sign, x, y) => this.stamp(picturesOf(this, x, y), x, y));
  }

  // A floor may bring obstacles of its own, so that bushes grow on the grass around a house.
  paintSquares() {
    const plain = this.tiles.length ? ".#" : ".";
    this.eachSquare((sign, x, y) => {
      if (!plain.includes(sign)) this.stamp((LOOKS[FLOORS[this.decorAt(x, y)]?.look] ?? this.look).art[sign], x, y);
    });
  }

  // Visits each side at which a square meets one that `meets` accepts: its two corners, clockwise, and the way out.
  eachSide(is, meets, visit) {
    this.eachSquare((sign, x, y) => {
      if (!is(sign, x, y)) return;
      for (const [dx, dy, x1, y1, x2, y2] of SIDES) {
        const beyond = this.ground.rows[y + dy]?.[x + dx];
        if (beyond && meets(beyond, x + dx, y + dy)) visit([x + x1, y + y1, x + x2, y + y2], dx, dy);
      }
    });
  }

  // Outline where squares of one kind meet others.
  paintEdges(kind, colour, width) {
    const { pen } = this;
    const differs = (x, y) => (this.ground.rows[y]?.[x] ?? kind) !== kind;
    pen.fillStyle = colour;
    this.eachSquare((sign, x, y) => {
      if (sign !== kind) return;
      if (differs(x, y - 1)) pen.fillRect(x - width / 2, y - width / 2, 1 + width, width);
      if (differs(x, y + 1)) pen.fillRect(x - width / 2, y + 1 - width / 2, 1 + width, width);
      if (differs(x - 1, y)) pen.fillRect(x - width / 2, y, width, 1);
      if (differs(x + 1, y)) pen.fillRect(x + 1 - width / 2, y, width, 1);
    });
  }

  stroke(lines, colour, width, cap = "round") {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(width, 0.99 / this.pixels), lineCap: cap });
    for (let start = 0; start < lines.length; start += SEGMENTS_PER_STROKE) {
      pen.beginPath();
      for (const [x1, y1, x2, y2] of lines.slice(start, start + SEGMENTS_PER_STROKE)) {
        pen.moveTo(x1, y1);
        pen.lineTo(x2, y2);
      }
      pen.stroke();
    }
  }

  paintWalls() {
    const { colours } = this;
    const walls = this.walls.filter((wall) => this.touches(...wall));
    if (this.camera.cell < DETAIL_FROM * 2) return this.stroke(walls, colours.thinWall, 0.11, "butt");
    this.stroke(walls, colours.wallLine, 0.17);
    this.stroke(walls, colours.wallShine, 0.07);
  }

  // A door that fills a square hangs between the walls beside it.
  lineOf(door) {
    if (door.line) return door.line;
    const [x, y] = placeOf(door.square);
    const wall = (dx, dy) => Number("#+/".includes(this.ground.rows[y + dy]?.[x + dx] ?? "?"));
    const upright = wall(0, -1) + wall(0, 1) > wall(-1, 0) + wall(1, 0);
    return upright ? [x + 0.5, y, x + 0.5, y + 1] : [x, y + 0.5, x + 1, y + 0.5];
  }

  paintDoor(door) {
    const { pen, colours } = this;
    const [x1, y1, x2, y2] = this.lineOf(door);
    if (!this.touches(x1, y1, x2, y2)) return;
    const length = Math.hypot(x2 - x1, y2 - y1);
    const thick = door.open ? 0.15 : door.line ? 0.24 : 0.36;
    pen.save();
    pen.translate(x1, y1);
    pen.rotate(Math.atan2(y2 - y1, x2 - x1));
    this.stroke([[0, 0, 0.07, 0], [length - 0.07, 0, length, 0]], colours.wallLine, thick + 0.12, "butt");
    if (door.open) {
      pen.setLineDash([0.08, 0.08]);
      this.stroke([[0, 0, length, 0]], colours.wood, 0.04, "butt");
      pen.setLineDash([]);
      pen.translate(0.06, 0);
      pen.rotate(-1.15);
    }
    const leaf = [0.07, -thick / 2, door.open ? Math.min(length, 1) * 0.62 : length - 0.14, thick];
    Object.assign(pen, { fillStyle: door.secret ? colours.secret : door.window ? colours.glass : colours.wood, strokeStyle: colours.ink, lineWidth: 0.035 });
    if (door.secret) pen.setLineDash([0.09, 0.07]);
    pen.fillRect(...leaf);
    pen.strokeRect(...leaf);
    if (door.window) this.paintBars(leaf, door.locked ? 0.16 : 0.45);
    pen.restore();
    if (!door.open && (!door.window || door.secret)) this.paintHandle(door, (x1 + x2) / 2, (y1 + y2) / 2);
  }

  // A window has a few panes, and one that does not open has close bars.
  paintBars([left, top, length, thick], apart) {
    const panes = Math.max(2, Math.round(length / apart));
    const places = Array.from({ length: panes - 1 }, (_, bar) => left + ((bar + 1) * length) / panes);
    this.stroke(places.map((x) => [x, top, x, top + thick]), this.colours.ink, 0.045, "butt");
  }

  paintHandle({ locked, secret }, x, y) {
    const { pen, colours } = this;
    this.disc(x, y, locked || secret ? 0.19 : 0.06, colours.badge, colours.ink);
    if (!locked && !secret) return;
    pen.save();
    pen.translate(x, y);
    pen.scale(0.01, 0.01);
    Object.assign(pen, { fillStyle: colours.ink, font: "bold 28px sans-serif", textAlign: "center" });
    if (locked) pen.fill(new Path2D("M-3 0a6.5 6.5 0 1 1 6 0l3 12h-12z"));
    else pen.fillText("?", 0, 10);
    pen.restore();
  }

  paintLamp({ x, y }) {
    if (!this.touches(x - 1, y - 1, x + 1, y + 1)) return;
    const glow = this.pen.createRadialGradient(x, y, 0, x, y, 1.1);
    glow.addColorStop(0, "#ffcf5cb0");
    glow.addColorStop(1, "#ffcf5c00");
    this.disc(x, y, 1.1, glow);
    this.disc(x, y, 0.14, "#ffe9a3", "#a8680f");
  }

  disc(x, y, radius, fill, edge) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 0.03 });
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    if (edge) pen.stroke();
  }
}
