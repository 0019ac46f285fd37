// The camera that both panes share. It looks at a target from a direction and a distance.
import * as THREE from "three";

const FIELD_OF_VIEW = 35;
const TAN_HALF = Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2));

/** How far the camera may tilt: just short of straight down, where "up" has no meaning. */
const STEEPEST = 89.9;

/** Yaw and pitch, in degrees. A yaw of 0 looks from +Z, which is a model's front in Ogre. */
export const HOME = [25, 15];

export class Orbit {
  constructor() {
    this.target = new THREE.Vector3();
    this.whole = new THREE.Sphere(new THREE.Vector3(), 1);
    [this.yaw, this.pitch] = HOME;
    this.distance = 1;
    this.fitted = 1;
    /** Whether the user has zoomed or panned since the last fit. */
    this.moved = false;
    /** What lies further than this in front of the target is cut away, such as a room's wall. */
    this.cutaway = Infinity;
  }

  clone() {
    return Object.assign(new Orbit(), this, { target: this.target.clone() });
  }

  rotation() {
    return new THREE.Quaternion().setFromEuler(
      new THREE.Euler(...[-this.pitch, this.yaw, 0].map(THREE.MathUtils.degToRad), "YXZ"),
    );
  }

  face([yaw, pitch]) {
    Object.assign(this, { yaw, pitch: THREE.MathUtils.clamp(pitch, -STEEPEST, STEEPEST) });
    return this;
  }

  /** Moves so that a box fills a pane but for a margin, and keeps the direction. */
  fit(box, margin, aspect) {
    box.getCenter(this.target);
    const half = box.getSize(new THREE.Vector3()).multiplyScalar(0.5);
    const back = this.rotation().invert();
    const distances = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
      const { x, y, z } = new THREE.Vector3(
        ...half.toArray().map((reach, axis) => ((bits >> axis) & 1 ? reach : -reach)),
      ).applyQuaternion(back);
      return z + (margin * Math.max(Math.abs(x) / aspect, Math.abs(y))) / TAN_HALF;
    });
    this.distance = this.fitted = Math.max(...distances, 1.5 * half.length()) || 1;
    this.moved = false;
    return this;
  }

  /** Pans by shares of the pane's height. */
  pan(right, up) {
    this.target.add(
      new THREE.Vector3(right, up, 0).multiplyScalar(2 * TAN_HALF * this.distance).applyQuaternion(this.rotation()),
    );
    this.moved = true;
  }

  /**
   * Multiplies the distance, along the ray through a point of the pane (in half heights from its
   * middle). Close to the target the camera takes it along, and so never stalls before a wall.
   */
  zoom(factor, right = 0, up = 0) {
    const rotation = this.rotation();
    const step = this.distance * (1 - factor);
    const distance = THREE.MathUtils.clamp(
      this.distance * factor,
      Math.min(this.fitted, this.whole.radius) / 6,
      50 * Math.max(this.fitted, this.whole.radius),
    );
    if (factor > 1 && distance <= this.distance) return;
    this.target.add(
      new THREE.Vector3(step * right * TAN_HALF, step * up * TAN_HALF, this.distance - step - distance).applyQuaternion(
        rotation,
      ),
    );
    this.distance = distance;
    this.moved = true;
  }

  /** Returns the camera of a pane whose model has travelled by `drift`. */
  camera(aspect, drift) {
    const rotation = this.rotation();
    const eye = new THREE.Vector3(0, 0, this.distance).applyQuaternion(rotation).add(this.target);
    const near = Math.max(this.distance / 100, this.distance - this.cutaway);
    const camera = new THREE.PerspectiveCamera(
      FIELD_OF_VIEW,
      aspect,
      near,
      eye.distanceTo(this.whole.center) + 10 * this.whole.radius,
    );
    camera.position.copy(eye).add(drift);
    camera.quaternion.copy(rotation);
    camera.updateMatrixWorld();
    return camera;
  }
}
