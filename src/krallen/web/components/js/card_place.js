// Where a card goes so that it hides nothing of what it previews. A box is [left, top, width, height], in pixels.
import { clamp } from "./component.js";

const GAP = 10;
const EDGE = 4;

const shared = (a, b, axis) => Math.max(0, Math.min(a[axis] + a[axis + 2], b[axis] + b[axis + 2]) - Math.max(a[axis], b[axis]));
const overlap = (box, others) => others.reduce((sum, other) => sum + shared(box, other, 0) * shared(box, other, 1), 0);
const middle = (box, axis) => box[axis] + box[axis + 2] / 2;

// The top left corner for a card of this `size` in this `room`. It hides as little as it can of the `anchor` and of
// what is `needed`. Of such places it takes one near the anchor, and goes a little further to spare what is `unwelcome`.
export function clearCorner(size, room, anchor, needed, unwelcome) {
  const kept = [anchor, ...needed];
  const [lefts, tops] = [0, 1].map((axis) => {
    const first = Math.min(...kept.map((box) => box[axis]));
    const last = Math.max(...kept.map((box) => box[axis] + box[axis + 2]));
    const before = [anchor[axis], first].map((at) => at - GAP - size[axis]);
    const after = [anchor[axis] + anchor[axis + 2], last].map((at) => at + GAP);
    const places = [...after, ...before, middle(anchor, axis) - size[axis] / 2, 0, room[axis]];
    return places.map((at) => clamp(at, EDGE, Math.max(EDGE, room[axis] - size[axis] - EDGE)));
  });
  const rated = lefts.flatMap((left) => tops.map((top) => {
    const box = [left, top, ...size];
    const distance = Math.hypot(middle(box, 0) - middle(anchor, 0), middle(box, 1) - middle(anchor, 1));
    return { corner: [left, top], hidden: Math.round(overlap(box, kept)), cost: distance + Math.sqrt(overlap(box, unwelcome)) };
  }));
  return rated.sort((a, b) => a.hidden - b.hidden || a.cost - b.cost)[0].corner;
}
