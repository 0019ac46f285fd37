// Tells what lies under a click: a bone, or a submesh and its nearest vertex.
import * as THREE from "three";
import { data } from "ogx/data";
import { byId, count, element, number } from "ogx/dom";
import { jointsOf } from "ogx/guides";
import { WEIGHTS_PER_VERTEX } from "ogx/vertices";

const JOINT_PIXELS = 7;
const NOUNS = { 1: "point", 2: "line", 3: "triangle" };

export const partName = ({ shape, index }) => shape.name || `submesh ${index}`;
export const materialName = ({ look }) => data.looks[look].name || "(no material)";
export const faceCount = ({ rows, corners }) => count(rows.length / corners, NOUNS[corners]);

function nearestJoint(stage, pane, place) {
  const camera = stage.cameraOf(pane);
  const { width, height } = stage.paneSize();
  const gaps = jointsOf(pane.solid.exhibit, true).map((joint) => {
    const { x, y, z } = joint.point.project(camera);
    return {
      joint,
      pixels: Math.abs(z) > 1 ? Infinity : Math.hypot((x - place.x) * width, (y - place.y) * height) / 2,
    };
  });
  return gaps.filter(({ pixels }) => pixels < JOINT_PIXELS).sort((a, b) => a.pixels - b.pixels)[0]?.joint;
}

/** Returns what is at a place that the stage located, or null. */
export function pick(stage, place, withBones) {
  const side = place.pane?.solid;
  if (!side) return null;
  const joint = withBones && nearestJoint(stage, place.pane, place);
  if (joint) return { side, joint };
  const caster = new THREE.Raycaster();
  caster.params.Line.threshold = caster.params.Points.threshold = stage.orbit.distance / 200;
  const camera = stage.cameraOf(place.pane);
  caster.setFromCamera(new THREE.Vector2(place.x, place.y), camera);
  const hits = caster.intersectObjects(side.exhibit.surfaces.children.filter((object) => object.visible));
  const hit = hits.find(({ point }) => point.clone().project(camera).z >= -1);
  if (!hit) return null;
  const { part } = hit.object.userData;
  const { rows, corners, set } = part.shape;
  // three.js tells a triangle's number, a line's first corner and a point's vertex.
  const face = corners === 3 ? hit.faceIndex : corners === 2 ? hit.index / 2 : rows.indexOf(hit.index);
  const gap = (row) =>
    new THREE.Vector3()
      .fromBufferAttribute(set.attributes.position, row)
      .applyMatrix4(part.figure.matrix)
      .distanceTo(hit.point);
  const [row] = [...rows.subarray(corners * face, corners * (face + 1))].sort((a, b) => gap(a) - gap(b));
  return { side, part, face, row };
}

function describeVertex({ figure, shape: { set } }, row) {
  const values = (array, size) =>
    array && [...array.subarray(size * row, size * (row + 1))].map((value) => number(value)).join(" ");
  const slots = Array.from({ length: WEIGHTS_PER_VERTEX }, (_, slot) => WEIGHTS_PER_VERTEX * row + slot).filter(
    (slot) => set.weights[slot],
  );
  const boneName = (handle) => figure.body.rig?.bones[handle]?.name ?? `bone ${handle}`;
  return [
    ["Vertex", row + (set.target === 0 ? " of the shared geometry" : "")],
    ["Position", values(set.rest, 3)],
    ["Normal", values(set.restNormals, 3)],
    ...set.uvSets.map((uv) => [`UV ${uv}`, values(set.attributes["uvs" + uv].array, 2)]),
    ["Colour", values(set.attributes.colours?.array, 4)],
    ["Weights", slots.map((slot) => `${boneName(set.bones[slot])} ${number(set.weights[slot], 3)}`).join(", ")],
  ];
}

function describe({ side, joint, part, face, row }) {
  const version = ["Version", data.sides && (side.exhibit.side === "before" ? "old" : "new")];
  if (joint) return [version, ["Bone", joint.name], ["Number", String(joint.handle)], ["Parent", joint.parent]];
  const { shape, figure, index } = part;
  if (figure.entity.sample) return [version, ["Material", materialName(part)]];
  const noun = NOUNS[shape.corners];
  return [
    version,
    ["Entity", side.exhibit.isScene && figure.entity.name],
    ["Mesh", figure.entity.file],
    ["Submesh", shape.name ? `${index}, ${shape.name}` : String(index)],
    ["Material", materialName(part)],
    ["Size", `${faceCount(shape)}, ${count(new Set(shape.rows).size, "vertex", "vertices")}`],
    [noun[0].toUpperCase() + noun.slice(1), String(face)],
    ...describeVertex(part, row),
  ];
}

export function showPicked(picked) {
  const facts = picked ? describe(picked).filter(([, value]) => value) : [];
  byId("facts").replaceChildren(
    ...facts.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]),
  );
  byId("picked").hidden = !picked;
}
