// One version of a model: its submeshes, highlights and bones. It is posed on the CPU, as Ogre
// does it, so that every layer drawn over the surface follows.
import * as THREE from "three";

const bytes = (text) => Uint8Array.from(atob(text ?? ""), (letter) => letter.charCodeAt(0)).buffer;
export const floats = (text) => new Float32Array(bytes(text));
const ints = (text) => new Uint32Array(bytes(text));

const KEY_SIZE = 11;
const NEUTRAL = new THREE.Color("#aab3c0");
const RAMP = ["#3f7cff", "#ffe14d", "#ff7a00"].map((colour) => new THREE.Color(colour));
export const ADDED = "#2fd66b";
export const REMOVED = "#ff3b57";
const FLIPPED = "#a46bff";
// Beside highlights a model goes grey, or a green one would hide its added triangles.
const GREY = "diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.04 + 0.8 * luminance(diffuseColor.rgb)), greyness);";

function heat(share) {
  const step = share < 0.5 ? 0 : 1;
  return RAMP[step].clone().lerp(RAMP[step + 1], 2 * share - step);
}

function transform(values, key) {
  const at = key * KEY_SIZE;
  return {
    position: new THREE.Vector3().fromArray(values, at + 1),
    rotation: new THREE.Quaternion().fromArray(values, at + 4).normalize(),
    scale: new THREE.Vector3().fromArray(values, at + 8),
  };
}

/** Returns the keys on either side of a time, and how far it is from the first to the second. */
function around(times, time) {
  const after = times.findIndex((keyTime) => keyTime > time);
  if (after <= 0) {
    const only = after === 0 ? 0 : times.length - 1;
    return [only, only, 0];
  }
  return [after - 1, after, (time - times[after - 1]) / (times[after] - times[after - 1])];
}

class Part {
  constructor(data, unmatchedColour, textures) {
    this.data = data;
    this.rest = floats(data.positions);
    this.rows = ints(data.rows);
    this.moved = floats(data.moved);
    this.weights = ints(data.weights);
    this.texture = data.uvs ? textures[data.look.image] : null;
    const indices = ints(data.indices);
    this.geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
    this.set("position", this.rest.slice(), 3);
    this.set("uv", data.uvs ? floats(data.uvs) : new Float32Array(2 * this.rows.length), 2);
    if (data.normals) this.set("normal", floats(data.normals), 3);
    else this.geometry.computeVertexNormals();
    this.restNormals = this.geometry.attributes.normal.array.slice();
    this.group = new THREE.Group();
    this.surface = this.draw(indices, NEUTRAL);
    Object.assign(this.surface.material, { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 });
    this.greyness = { value: 0 };
    this.surface.material.onBeforeCompile = (shader) => {
      shader.uniforms.greyness = this.greyness;
      shader.fragmentShader = "uniform float greyness;\n" + shader.fragmentShader.replace("#include <color_fragment>", GREY);
    };
    this.wire = this.add(new THREE.Mesh(this.geometry, new THREE.MeshBasicMaterial({ color: "#10141a", wireframe: true, transparent: true, opacity: 0.45 })));
    this.hairs = this.add(new THREE.LineSegments(new THREE.BufferGeometry(), new THREE.LineBasicMaterial({ color: "#4fd8ff" })));
    const size = data.corners;
    const pick = (text) => Uint32Array.from([...ints(text)].flatMap((at) => [...indices.subarray(size * at, size * at + size)]));
    this.marks = [];
    if (unmatchedColour) {
      this.marks = [this.draw(data.moved === undefined ? indices : pick(data.unmatched), unmatchedColour), this.draw(pick(data.flipped), FLIPPED)];
    }
  }

  set(name, values, size) {
    this.geometry.setAttribute(name, new THREE.BufferAttribute(values, size));
  }

  add(object) {
    object.frustumCulled = false;
    this.group.add(object);
    return object;
  }

  /** Adds some of the primitives, over the same vertices. */
  draw(indices, color) {
    const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
    geometry.attributes = this.geometry.attributes;
    if (this.data.corners === 3) return this.add(new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, side: THREE.DoubleSide })));
    if (this.data.corners === 2) return this.add(new THREE.LineSegments(geometry, new THREE.LineBasicMaterial({ color })));
    return this.add(new THREE.Points(geometry, new THREE.PointsMaterial({ color, size: 3, sizeAttenuation: false })));
  }

  /** Lays the heat map over the surface. It fades out towards the vertices that stayed. */
  paint(farthest) {
    if (!this.moved.some((distance) => distance > 0)) return;
    const colours = new Float32Array(4 * this.moved.length);
    this.moved.forEach((distance, vertex) => colours.set([...heat(distance / farthest).toArray(), distance > 0 ? 1 : 0], 4 * vertex));
    this.set("color", colours, 4);
    const layer = this.draw(this.geometry.index.array, "white");
    Object.assign(layer.material, { vertexColors: true, transparent: true, depthWrite: false, polygonOffset: true, polygonOffsetFactor: 0.5, polygonOffsetUnits: 0.5 });
    this.marks.push(layer);
  }

  style(options, ghost) {
    const material = this.surface.material;
    const map = options.checker && this.data.uvs ? options.checkerTexture : (options.textures && this.texture) || null;
    if (material.map !== map || material.transparent !== ghost) material.needsUpdate = true;
    Object.assign(material, { map, transparent: ghost, opacity: ghost ? 0.25 : 1, depthWrite: !ghost });
    material.alphaTest = map && map === this.texture && this.data.look.cutout ? material.opacity / 2 : 0;
    this.greyness.value = options.changes && options.highlighted && !options.checker ? 1 : 0;
    material.color.copy(map ? new THREE.Color("white") : NEUTRAL);
    if (options.textures && !options.checker) material.color.multiply(new THREE.Color().setRGB(...floats(this.data.look.colour), THREE.SRGBColorSpace));
    this.wire.visible = options.wireframe && this.data.corners === 3;
    this.marks.forEach((mark) => (mark.visible = options.changes && !(ghost && mark.material.vertexColors)));
    this.hairs.visible = options.normals;
    if (options.normals) {
      const { position, normal } = this.geometry.attributes;
      const ends = new Float32Array(2 * position.array.length);
      position.array.forEach((value, at) => {
        const start = 2 * at - (at % 3);
        ends[start] = value;
        ends[start + 3] = value + (normal.array[at] * options.radius) / 25;
      });
      this.hairs.geometry.dispose();
      this.hairs.geometry.setAttribute("position", new THREE.BufferAttribute(ends, 3));
    }
  }

  pose(tracks, time, poses, matrices) {
    const { position, normal } = this.geometry.attributes;
    position.array.set(this.rest);
    normal.array.set(this.restNormals);
    for (const track of tracks.filter((it) => it.target === this.data.target && it.frames.length)) {
      const [first, second, share] = around(track.times, time);
      if (track.frames[0].positions) position.array.fill(0);
      this.blend(track.frames[first], 1 - share, poses);
      this.blend(track.frames[second], share, poses);
    }
    if (matrices) this.skin(matrices);
    position.needsUpdate = normal.needsUpdate = true;
  }

  blend(frame, share, poses) {
    const points = this.geometry.attributes.position.array;
    const add = (vertex, values, entry, weight) => {
      for (let axis = 0; axis < 3; axis++) points[3 * vertex + axis] += weight * (values[3 * entry + axis] ?? 0);
    };
    if (frame.positions) {
      frame.values ??= floats(frame.positions);
      this.rows.forEach((row, vertex) => add(vertex, frame.values, row, share));
    }
    for (const ref of frame.poses ?? []) {
      const pose = poses[ref.pose];
      const weight = share * floats(ref.influence)[0];
      this.rows.forEach((row, vertex) => pose?.entries.has(row) && add(vertex, pose.offsets, pose.entries.get(row), weight));
    }
  }

  skin(matrices) {
    const { position, normal } = this.geometry.attributes;
    const shares = new Float32Array(this.weights.buffer);
    const [point, direction, moved, turned] = [0, 1, 2, 3].map(() => new THREE.Vector3());
    for (let at = 0; at < this.weights.length; ) {
      const vertex = this.weights[at];
      let total = 0;
      moved.setScalar(0);
      turned.setScalar(0);
      for (; this.weights[at] === vertex; at += 3) {
        const matrix = matrices[this.weights[at + 1]];
        if (!matrix) continue;
        total += shares[at + 2];
        moved.addScaledVector(point.fromBufferAttribute(position, vertex).applyMatrix4(matrix), shares[at + 2]);
        turned.addScaledVector(direction.fromBufferAttribute(normal, vertex).transformDirection(matrix), shares[at + 2]);
      }
      if (total > 0) {
        moved.divideScalar(total).toArray(position.array, 3 * vertex);
        turned.normalize().toArray(normal.array, 3 * vertex);
      }
    }
  }
}

export class Model {
  /** `unmatchedColour` marks what the other version lacks; it is null when there is no other. */
  constructor(data, unmatchedColour, textures) {
    this.parts = data.parts.map((part) => new Part(part, unmatchedColour, textures));
    this.bones = data.bones;
    this.poses = data.poses.map((pose) => ({ offsets: floats(pose.offsets), entries: new Map([...ints(pose.rows)].map((row, entry) => [row, entry])) }));
    this.animations = data.animations.map(({ name, length, tracks }) => ({
      name,
      length: floats(length)[0],
      tracks: tracks.map((track) => {
        const keys = floats(track.keys);
        return { ...track, keys, times: track.frames?.map((frame) => floats(frame.time)[0]) ?? keys.filter((_, at) => at % KEY_SIZE === 0) };
      }),
    }));
    const overSurface = { color: "#ffd84d", depthTest: false, transparent: true };
    const sticks = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(new Float32Array(6 * this.bones.length), 3));
    this.rig = new THREE.LineSegments(sticks, new THREE.LineBasicMaterial(overSurface));
    this.rig.add(new THREE.Points(sticks, new THREE.PointsMaterial({ ...overSurface, size: 6, sizeAttenuation: false })));
    this.rig.traverse((object) => Object.assign(object, { frustumCulled: false, renderOrder: 1 }));
    this.group = new THREE.Group().add(this.rig);
    this.parts.forEach((part) => this.group.add(part.group));
    const spot = new THREE.BufferGeometry().setAttribute("position", sticks.attributes.position);
    this.spot = new THREE.Points(spot, new THREE.PointsMaterial({ ...overSurface, color: REMOVED, size: 12, sizeAttenuation: false }));
    this.rig.add(Object.assign(this.spot, { frustumCulled: false, renderOrder: 2 }));
    this.bind = this.world([], 0);
    this.box = new THREE.Box3();
    this.parts.forEach((part) => this.box.union(new THREE.Box3().setFromArray(part.rest)));
    if (this.box.isEmpty()) this.box.setFromPoints(this.bind.map((bone) => bone.position));
    this.farthest = this.parts.reduce((most, part) => part.moved.reduce((a, b) => Math.max(a, b), most), 0);
  }

  get highlighted() {
    return this.parts.some((part) => part.marks.some((mark) => mark.geometry.index.count > 0));
  }

  /** Returns each bone's world transform. Ogre composes each channel by itself, and never shears. */
  world(tracks, time) {
    const world = this.bones.map((bone) => transform(floats(bone.bind), 0));
    for (const track of tracks.filter((it) => world[it.bone] && it.times.length)) {
      const [first, second, share] = around(track.times, time);
      const [from, to] = [transform(track.keys, first), transform(track.keys, second)];
      world[track.bone].position.add(from.position.lerp(to.position, share));
      world[track.bone].rotation.multiply(from.rotation.slerp(to.rotation, share));
      world[track.bone].scale.multiply(from.scale.lerp(to.scale, share));
    }
    const placed = new Set();
    const place = (handle) => {
      const parent = world[this.bones[handle].parent];
      if (placed.has(handle) || !parent) return;
      placed.add(handle);
      place(this.bones[handle].parent);
      world[handle].position.multiply(parent.scale).applyQuaternion(parent.rotation).add(parent.position);
      world[handle].rotation.premultiply(parent.rotation);
      world[handle].scale.multiply(parent.scale);
    };
    world.forEach((_, handle) => place(handle));
    return world;
  }

  pose(name, time) {
    const tracks = this.animations.filter((animation) => animation.name === name).flatMap((animation) => animation.tracks);
    const world = this.world(tracks, time);
    const sticks = this.rig.geometry.attributes.position;
    const matrices = world.map((bone, handle) => {
      bone.position.toArray(sticks.array, 6 * handle);
      (world[this.bones[handle].parent] ?? bone).position.toArray(sticks.array, 6 * handle + 3);
      const bind = this.bind[handle];
      return new THREE.Matrix4()
        .compose(bone.position, bone.rotation.clone().multiply(bind.rotation.clone().invert()), bone.scale.clone().divide(bind.scale))
        .multiply(new THREE.Matrix4().makeTranslation(bind.position.clone().negate()));
    });
    sticks.needsUpdate = true;
    this.parts.forEach((part) => part.pose(tracks, time, this.poses, tracks.length ? matrices : null));
  }

  style(options, ghost) {
    this.rig.visible = options.skeleton || !this.parts.length;
    const handle = this.bones.findIndex((bone) => bone.name === options.bone);
    this.spot.geometry.setDrawRange(2 * Math.max(0, handle), handle < 0 ? 0 : 1);
    this.parts.forEach((part) => part.style(options, ghost));
  }
}
