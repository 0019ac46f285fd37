// What can be drawn with a model to explain it: its wireframe, normals, bounds and bones.
import * as THREE from "three";
import { drawable, sceneOf } from "ogx/exhibit";
import { flat } from "ogx/paints";
import { CHOSEN } from "ogx/palette";

const WIRE = flat("#0b0e12", { opacity: 0.55, wireframe: true });
const HAIR = flat("#4fd8ff");

/** The corners of a box's edges, each as three bits that say which ends it lies at. */
const BOX_EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];

function loose(figure, points, corners, material) {
  const geometry = new THREE.BufferGeometry().setAttribute(
    "position",
    new THREE.BufferAttribute(Float32Array.from(points), 3),
  );
  return Object.assign(drawable(figure, geometry, corners, material), {
    frustumCulled: false,
    userData: { temporary: true },
  });
}

function hairsOf({ figure, shape }) {
  const { position, normal } = shape.set.attributes;
  const length = figure.body.box.getSize(new THREE.Vector3()).length() / 60;
  const rows = [...new Set(shape.rows)];
  const ends = new Float32Array(6 * rows.length);
  const [point, direction] = [new THREE.Vector3(), new THREE.Vector3()];
  rows.forEach((row, at) => {
    point.fromBufferAttribute(position, row).toArray(ends, 6 * at);
    point.addScaledVector(direction.fromBufferAttribute(normal, row).normalize(), length).toArray(ends, 6 * at + 3);
  });
  return loose(figure, ends, 2, HAIR);
}

function boundsOf(figure, colour) {
  const corners = BOX_EDGES.flatMap((bits) =>
    [0, 1, 2].map((axis) => figure.body.bounds[axis + 3 * ((bits >> axis) & 1)]),
  );
  return loose(figure, corners, 2, flat(colour));
}

/** Returns the triangles of a spindle from one point to another, widest near the first. */
function spindle(from, to, width) {
  const along = to.clone().sub(from);
  const side = new THREE.Vector3(0.31, 0.17, 0.93).cross(along).setLength(width);
  const front = along.clone().cross(side).setLength(width);
  const waist = from.clone().addScaledVector(along, Math.min(0.5, (1.5 * width) / (along.length() || 1)));
  const ring = [side, front, side.clone().negate(), front.clone().negate()].map((offset) => waist.clone().add(offset));
  return ring
    .flatMap((corner, at) => [from, corner, ring[(at + 1) % 4], to, ring[(at + 1) % 4], corner])
    .flatMap((point) => point.toArray());
}

/** A bone reaches from its joint to those of its children. */
function bonesOf(figure, handles, width, colour) {
  const { bones, world } = figure.body.rig;
  const limbs = bones.flatMap(({ parent }, child) => {
    if (!handles.has(parent)) return [];
    const [from, to] = [world[parent].position, world[child].position];
    return spindle(from, to, Math.min(width, from.distanceTo(to) / 5));
  });
  const up = new THREE.Vector3(0, 0.9 * width, 0);
  const joints = [...handles].flatMap((handle) =>
    spindle(world[handle].position.clone().sub(up), world[handle].position.clone().add(up), up.y),
  );
  return loose(figure, [...limbs, ...joints], 3, flat(colour, { shading: 0.55 }));
}

/** Returns the lines that lie on the surfaces. */
export function linesOf(exhibit, { wireframe, normals, bounds }, colour) {
  const parts = exhibit.parts.filter((part) => part.object.visible);
  return sceneOf([
    ...parts
      .filter(({ shape }) => wireframe && shape.has.faces)
      .map(({ figure, shape }) => drawable(figure, shape.geometry, 3, WIRE)),
    ...parts.filter(({ shape }) => normals && shape.has.normals).map(hairsOf),
    ...exhibit.figures.filter(({ body }) => bounds && body.bounds).map((figure) => boundsOf(figure, colour)),
  ]);
}

/** Returns one layer with all bones, and one with those that are marked by name. */
export function skeletonOf(exhibit, marked, colour, thickness) {
  const width = (figure) => (thickness * (figure.body.box.getSize(new THREE.Vector3()).length() || 1)) / 130;
  const layer = (keeps, paint, scale) =>
    sceneOf(
      exhibit.rigged.map((figure) => {
        const handles = new Set(figure.body.rig.bones.flatMap(({ name }, handle) => (keeps(name) ? [handle] : [])));
        return bonesOf(figure, handles, scale * width(figure), paint);
      }),
    );
  return [layer((name) => !marked.has(name), colour, 1), layer((name) => marked.has(name), CHOSEN, 2)];
}

/** Returns each bone's name and place, at rest or as it is posed. */
export function jointsOf(exhibit, posed) {
  return exhibit.rigged.flatMap(({ body: { rig }, matrix }) =>
    rig.bones.map(({ name, parent }, handle) => ({
      name,
      handle,
      parent: rig.bones[parent]?.name,
      point: (posed ? rig.world : rig.bind)[handle].position.clone().applyMatrix4(matrix),
    })),
  );
}

export function dotAt(figure, point) {
  return sceneOf(
    [9, 6].map((dotSize, renderOrder) =>
      Object.assign(loose(figure, point, 1, flat(renderOrder ? CHOSEN : "black", { depthTest: false, dotSize })), {
        renderOrder,
      }),
    ),
  );
}
