// A mesh at one level of detail, with its skeleton. All entities of that mesh share one body.
import * as THREE from "three";
import { data, floats, indices } from "ogx/data";
import { Rig } from "ogx/rig";
import { VertexSet } from "ogx/vertices";

const NO_MESH = { sets: [], parts: [], levels: [], poses: [], animations: [] };

/** The ball on which a material is shown that no model uses. */
function sampleMesh() {
  const { attributes, index } = new THREE.SphereGeometry(1, 48, 32);
  const uv = attributes.uv.array.map((value, at) => (at % 2 ? 1 - value : 2 * value));
  const set = {
    target: 0,
    count: attributes.position.count,
    positions: attributes.position.array,
    normals: attributes.normal.array,
    uvs: { 0: uv, 1: uv },
  };
  return { ...NO_MESH, sets: [set], parts: [{ name: "sample", target: 0, corners: 3, levels: [index.array] }] };
}

/** A pose without a name goes by its number. */
export const poseName = (pose, index) => pose.name || String(index);

export class Body {
  constructor(entity, level) {
    this.mesh = entity.sample ? sampleMesh() : (data.meshes[entity.mesh] ?? NO_MESH);
    this.rig = entity.skeleton === undefined ? null : new Rig(data.skeletons[entity.skeleton]);
    this.moves = Boolean(this.rig || this.mesh.poses.length || this.mesh.animations.length);
    this.sets = new Map(this.mesh.sets.map((set) => [set.target, new VertexSet(set)]));
    this.geometries = [];
    this.shapes = this.mesh.parts.map((part) => this.shapeOf(part, level));
    this.box = this.shapes.reduce((all, shape) => all.union(shape.box), new THREE.Box3());
    if (this.box.isEmpty() && this.rig) this.box.setFromPoints(this.rig.bind.map((bone) => bone.position));
    this.bounds = this.mesh.bounds && floats(this.mesh.bounds);
  }

  shapeOf({ name, target, corners, levels }, level) {
    const set = this.sets.get(target);
    const faces = levels[Math.min(level, levels.length - 1)];
    const rows = typeof faces === "string" ? indices(faces, set.count) : faces;
    const has = {
      normals: Boolean(set.restNormals),
      colours: "colours" in set.attributes,
      uvs: set.uvSets,
      faces: corners === 3,
    };
    const shape = { name, set, corners, rows, has, box: set.boxOf(rows, false) };
    return Object.assign(shape, { geometry: this.geometryOf(shape, rows) });
  }

  /** Returns a geometry that draws some of a shape's vertices, wherever they are posed. */
  geometryOf({ set, box }, rows, more = {}) {
    const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(rows, 1));
    geometry.attributes = { ...set.attributes, ...more };
    geometry.boundingSphere = box.getBoundingSphere(new THREE.Sphere());
    if (this.moves) geometry.boundingSphere.radius = 1e30;
    this.geometries.push(geometry);
    return geometry;
  }

  /** Plays an animation at a time, or holds a pose at a weight. */
  pose({ kind, name, value }) {
    const animation = kind === "animation" ? name : null;
    this.rig?.pose(animation, value);
    const tracks = this.mesh.animations.filter((it) => it.name === animation).flatMap((it) => it.tracks);
    const held = this.mesh.poses.flatMap((pose, index) =>
      kind === "pose" && poseName(pose, index) === name ? [[index, value]] : [],
    );
    this.sets.forEach((set) => set.pose(tracks, value, this.mesh.poses, held, this.rig?.skin));
  }

  /** Frees the graphics card's copies. three.js sends again whatever is drawn after this. */
  dispose() {
    this.geometries.forEach((geometry) => geometry.dispose());
  }
}
