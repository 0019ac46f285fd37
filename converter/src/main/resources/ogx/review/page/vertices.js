// One set of vertices. It is posed on the CPU, so that picking and every highlight follow.
import * as THREE from "three";
import { floats, indices, ints } from "ogx/data";
import { around } from "ogx/rig";

export const WEIGHTS_PER_VERTEX = 4;

const read = (values) => (typeof values === "string" ? floats(values) : values);

function addScaled(sums, values, weight, rows) {
  for (let at = 0; at < values.length; at++) {
    sums[rows ? 3 * rows[Math.floor(at / 3)] + (at % 3) : at] += weight * values[at];
  }
}

export class VertexSet {
  constructor({ target, count, positions, normals, colours, uvs, bones, weights }) {
    Object.assign(this, { target, count, bones: indices(bones, 0), weights: floats(weights) });
    this.rest = positions ? read(positions) : new Float32Array(3 * count);
    this.restNormals = read(normals);
    this.uvSets = Object.keys(uvs).map(Number);
    this.attributes = { position: new THREE.BufferAttribute(this.rest.slice(), 3) };
    if (normals) this.attributes.normal = new THREE.BufferAttribute(this.restNormals.slice(), 3);
    if (colours) this.attributes.colours = new THREE.BufferAttribute(read(colours), 4);
    for (const set of this.uvSets) this.attributes["uvs" + set] = new THREE.BufferAttribute(read(uvs[set]), 2);
    this.isPosed = false;
  }

  /** Applies tracks of morphs and poses at a time, then `held` poses, and then the bones. */
  pose(tracks, time, poses, held, skin) {
    const own = tracks.filter((track) => track.target === this.target && track.frames.length);
    const skinned = skin && this.weights.length > 0;
    const wasPosed = this.isPosed;
    this.isPosed = Boolean(own.length || held.length || skinned);
    if (!this.isPosed && !wasPosed) return;
    const { position, normal } = this.attributes;
    position.array.set(this.rest);
    normal?.array.set(this.restNormals);
    for (const { frames } of own) {
      const times = frames.map((frame) => frame.time);
      const [first, second, share] = around(times, time);
      if (frames[0].positions) position.array.fill(0);
      if (frames[0].normals) normal?.array.fill(0);
      this.addFrame(frames[first], 1 - share, poses);
      this.addFrame(frames[second], share, poses);
    }
    this.addFrame({ poses: held }, 1, poses);
    if (skinned) this.applySkin(skin);
    position.needsUpdate = true;
    if (normal) normal.needsUpdate = true;
  }

  addFrame(frame, share, poses) {
    const { position, normal } = this.attributes;
    if (frame.positions) addScaled(position.array, (frame.positions = read(frame.positions)), share);
    if (frame.normals && normal) addScaled(normal.array, (frame.normals = read(frame.normals)), share);
    for (const [index, influence] of frame.poses ?? []) {
      const pose = poses[index];
      if (pose?.target !== this.target) continue;
      pose.vertices ??= ints(pose.rows);
      addScaled(position.array, (pose.offsets = read(pose.offsets)), share * influence, pose.vertices);
      if (pose.normals && normal) this.turnNormals(pose, share * influence);
    }
  }

  /** A pose holds whole normals, which take the place of the mesh's by its weight. */
  turnNormals(pose, weight) {
    const normals = this.attributes.normal.array;
    pose.normals = read(pose.normals);
    pose.vertices.forEach((row, entry) => {
      for (let axis = 0; axis < 3; axis++)
        normals[3 * row + axis] += weight * (pose.normals[3 * entry + axis] - this.restNormals[3 * row + axis]);
    });
  }

  applySkin(skin) {
    const blend = new Float64Array(16);
    const { position, normal } = this.attributes;
    const move = (values, at, w) => {
      const [x, y, z] = [values[at], values[at + 1], values[at + 2]];
      for (let axis = 0; axis < 3; axis++)
        values[at + axis] = blend[axis] * x + blend[4 + axis] * y + blend[8 + axis] * z + blend[12 + axis] * w;
    };
    const still = new THREE.Matrix4().elements;
    for (let vertex = 0; vertex < this.count; vertex++) {
      blend.fill(0);
      for (
        let slot = WEIGHTS_PER_VERTEX * vertex;
        slot < WEIGHTS_PER_VERTEX * (vertex + 1) && this.weights[slot];
        slot++
      ) {
        const matrix = skin[this.bones[slot]] ?? still;
        for (let at = 0; at < 15; at++) blend[at] += this.weights[slot] * matrix[at];
      }
      move(position.array, 3 * vertex, 1);
      if (normal) move(normal.array, 3 * vertex, 0);
    }
  }

  /** Returns the box around some vertices, at rest or as they are posed. */
  boxOf(rows, posed) {
    const points = posed ? this.attributes.position.array : this.rest;
    const box = new THREE.Box3();
    const point = new THREE.Vector3();
    for (let at = 0; at < rows.length; at++) box.expandByPoint(point.fromArray(points, 3 * rows[at]));
    return box;
  }
}
