// Finds what the marks of a line cover in an exhibit, and makes the layers that highlight it.
import * as THREE from "three";
import { data, floats, ints } from "ogx/data";
import { drawable, sceneOf } from "ogx/exhibit";
import { flat, paintOf } from "ogx/paints";
import { CHOSEN, PAINTS } from "ogx/palette";
import { isOpaque, surfaceOf } from "ogx/surface";

/** More dots than this would hide the surface that they lie on. */
const MOST_DOTS = 24;
const FAINT = 0.38;
const THROUGH = 0.55;

function covers(mark, part, level) {
  const { name, nodes = [] } = part.figure.entity;
  const actual = {
    part: part.index,
    entity: part.entity,
    target: part.shape.set.target,
    material: data.looks[part.look].name,
    level,
  };
  return (
    Object.keys(actual).every((key) => mark[key] === undefined || mark[key] === actual[key]) &&
    (mark.node === undefined || [name, ...nodes].includes(mark.node))
  );
}

/** Returns the corners of the faces that a mark lists, or of those that touch its vertices. */
function rowsOf(mark, { rows, corners, set }) {
  if (!mark.faces && !mark.rows) return rows;
  const marked = new Uint8Array(mark.faces ? rows.length / corners : set.count);
  ints(mark.faces ?? mark.rows).forEach((at) => (marked[at] = 1));
  if (mark.faces) return rows.filter((_, at) => marked[Math.floor(at / corners)]);
  const touches = (first) =>
    marked[rows[first]] || marked[rows[first + (1 % corners)]] || marked[rows[first + corners - 1]];
  return rows.filter((_, at) => touches(at - (at % corners)));
}

function heatOf(mark, set, farthest) {
  const heat = new Float32Array(set.count);
  const distances = floats(mark.distances);
  ints(mark.rows).forEach((row, pair) => (heat[row] = Math.max(heat[row], distances[pair] / (farthest || 1))));
  return { heat: new THREE.BufferAttribute(heat, 1) };
}

export const farthestOf = (marks) =>
  marks.reduce((most, mark) => floats(mark.distances).reduce((a, b) => Math.max(a, b), most), 0);

/** A patch is the share of one part that one mark covers. Those of the other lines are kept. */
function patchesOf(exhibit, marks, farthest) {
  return marks.flatMap((mark) => {
    if (mark.exhibit === exhibit && mark.farthest === farthest) return mark.patches;
    const candidates =
      mark.part !== undefined && exhibit.figures.length === 1
        ? exhibit.parts.slice(mark.part, mark.part + 1)
        : exhibit.parts;
    const patches = candidates
      .filter((part) => covers(mark, part, exhibit.level))
      .map((part) => ({ mark, part, rows: rowsOf(mark, part.shape) }))
      .filter(({ rows }) => rows.length);
    for (const patch of patches) {
      const { shape, figure } = patch.part;
      patch.geometry =
        patch.rows === shape.rows
          ? shape.geometry
          : figure.body.geometryOf(shape, patch.rows, mark.distances && heatOf(mark, shape.set, farthest));
    }
    Object.assign(mark, { exhibit, farthest, patches });
    return patches;
  });
}

const draw = ({ part, geometry }, material) => drawable(part.figure, geometry, part.shape.corners, material);

function dotsOf({ mark, part }) {
  const rows = ints(mark.rows);
  if (!rows.length || rows.length > MOST_DOTS) return [];
  return [
    drawable(
      part.figure,
      part.figure.body.geometryOf(part.shape, rows),
      1,
      flat("white", { depthTest: false, dotSize: 5 }),
    ),
  ];
}

export class Marks {
  /** `farthest` is the distance at the hot end of the heat map. */
  constructor(exhibit, chosen, others, farthest) {
    this.chosen = patchesOf(exhibit, chosen, farthest);
    this.others = patchesOf(
      exhibit,
      others.filter((mark) => PAINTS[mark.style]),
      farthest,
    );
    this.styles = new Set([...this.chosen, ...this.others].map(({ mark }) => mark.style));
    this.kept = new Set(this.chosen.filter(({ mark }) => !PAINTS[mark.style]).map(({ part }) => part));
    this.outline = this.kept.size ? CHOSEN : "white";
    this.dots = sceneOf(this.chosen.flatMap(dotsOf));
  }

  /** Returns the box around the chosen marks, at rest or as they are posed. */
  box(posed) {
    return this.chosen.reduce(
      (all, { part, rows }) => all.union(part.shape.set.boxOf(rows, posed).applyMatrix4(part.figure.matrix)),
      new THREE.Box3(),
    );
  }

  /** Makes the layers for the parts that are shown. */
  dress(options) {
    const [chosen, others] = [this.chosen, this.others].map((patches) =>
      patches.filter(({ part }) => part.object.visible),
    );
    const painted = chosen.filter(({ mark }) => PAINTS[mark.style]);
    const solid = chosen.filter(({ mark, part }) => !PAINTS[mark.style] && isOpaque(part, options.surface));
    // Of several changes in one place, the heat map says the most, and so comes last.
    const inOrder = (patch, material) =>
      Object.assign(draw(patch, material), { renderOrder: Number(patch.mark.style === "moved") });
    this.faint = sceneOf(others.map((patch) => inOrder(patch, paintOf(patch.mark.style, FAINT))));
    this.painted = sceneOf(painted.map((patch) => inOrder(patch, paintOf(patch.mark.style, 1))));
    this.shapes = sceneOf(chosen.map((patch) => draw(patch)));
    const heated = new Set(painted.filter(({ mark }) => mark.distances).map(({ part }) => part));
    this.through = sceneOf([
      ...painted
        .filter(({ mark, part }) => mark.distances || mark.faces || !heated.has(part))
        .map((patch) => inOrder(patch, paintOf(patch.mark.style, THROUGH))),
      ...solid.map((patch) => draw(patch, surfaceOf(patch.part, options, false, THROUGH))),
    ]);
  }
}
