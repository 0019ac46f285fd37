// What one side shows: figures, which are placed bodies, and their parts, which are submeshes.
import * as THREE from "three";
import { Body, poseName } from "ogx/body";
import { cached, comparing, data, floats } from "ogx/data";
import { surfaceOf } from "ogx/surface";

const PRIMITIVES = { 1: THREE.Points, 2: THREE.LineSegments, 3: THREE.Mesh };

/** Returns an object that draws a geometry where a figure stands. */
export function drawable(figure, geometry, corners, material) {
  const object = new PRIMITIVES[corners](geometry, material);
  object.matrixAutoUpdate = false;
  object.matrix.copy(figure.matrix);
  return object;
}

export function sceneOf(objects) {
  const scene = new THREE.Scene();
  objects.forEach((object) => scene.add(object));
  return scene;
}

/** Models of any size stand in rows, each scaled to fill its cell. */
function placeInGrid(figures) {
  const columns = Math.round(Math.sqrt(figures.length * (comparing ? 1 : 1.5)));
  figures.forEach(({ body, matrix }, index) => {
    const size = 0.8 / (Math.max(...body.box.getSize(new THREE.Vector3()).toArray()) || 1);
    const cell = new THREE.Vector3(index % columns, -Math.floor(index / columns), 0);
    matrix
      .makeScale(size, size, size)
      .setPosition(cell.addScaledVector(body.box.getCenter(new THREE.Vector3()), -size));
  });
}

export class Exhibit {
  /** `side` is "before" or "after". */
  constructor(index, side, level) {
    const { entities, notes } = data.exhibits[index];
    Object.assign(this, { index, side, level, notes, entities });
    const bodies = new Map();
    this.figures = entities.map((whole) => {
      const standIn = whole.standIns?.[level];
      const entity = { ...whole, ...standIn, name: whole.name };
      const body = cached(bodies, [entity.mesh, entity.skeleton].join(), () => new Body(entity, standIn ? 0 : level));
      return {
        entity,
        body,
        matrix: entity.matrix ? new THREE.Matrix4().fromArray(floats(entity.matrix)) : new THREE.Matrix4(),
      };
    });
    this.bodies = [...bodies.values()];
    this.isScene = entities.some((entity) => entity.matrix);
    this.isGrid = this.figures.length > 1 && !this.isScene;
    if (this.isGrid) placeInGrid(this.figures);
    this.parts = this.figures.flatMap((figure, entity) =>
      figure.body.shapes.map((shape, part) => ({
        figure,
        shape,
        entity,
        index: part,
        look: figure.entity.looks[part],
        object: drawable(figure, shape.geometry, shape.corners),
      })),
    );
    this.parts.forEach((part) => (part.object.userData.part = part));
    this.surfaces = sceneOf(this.parts.map((part) => part.object));
    this.box = this.figures.reduce(
      (all, { body, matrix }) => all.union(body.box.clone().applyMatrix4(matrix)),
      new THREE.Box3(),
    );
    this.rigged = this.figures.filter((figure) => figure.body.rig);
    this.moves = this.bodies.some((body) => body.moves);
  }

  /** Returns what can be played or held, as {kind, name, length}. */
  clips() {
    return this.bodies.flatMap(({ rig, mesh }) => [
      ...[...(rig?.animations ?? []), ...mesh.animations].map(({ name, length }) => ({
        kind: "animation",
        name,
        length,
      })),
      ...mesh.poses.map((pose, index) => ({ kind: "pose", name: poseName(pose, index), length: 1 })),
    ]);
  }

  /** Returns where each level of detail starts, for the mesh that has the most. */
  levels() {
    return this.entities
      .map((entity) => data.meshes[entity.mesh]?.levels ?? [])
      .reduce((most, own) => (own.length > most.length ? own : most), []);
  }

  /** Returns whether the pose is another than before. */
  pose(moment) {
    const key = JSON.stringify(moment);
    if (key === this.posed || !this.moves) return false;
    this.posed = key;
    this.bodies.forEach((body) => body.pose(moment));
    return true;
  }

  /** Returns the box around all of it as it is posed. */
  posedBox() {
    const box = new THREE.Box3();
    for (const { body, matrix } of this.figures) {
      const own = body.shapes.reduce(
        (all, { set, rows, box: rest }) => all.union(set.isPosed ? set.boxOf(rows, true) : rest),
        new THREE.Box3(),
      );
      if (own.isEmpty() && body.rig) own.setFromPoints(body.rig.world.map((bone) => bone.position));
      box.union(own.applyMatrix4(matrix));
    }
    return box;
  }

  dress(options, isShown, isGrey) {
    for (const part of this.parts)
      Object.assign(part.object, { visible: isShown(part), material: surfaceOf(part, options, isGrey(part)) });
  }

  dispose() {
    this.bodies.forEach((body) => body.dispose());
  }
}
