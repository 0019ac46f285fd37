// The canvas: one orbiting camera, through which the old and the new model are both drawn.
import * as THREE from "three";
import { OrbitControls } from "orbit-controls";

const FIELD_OF_VIEW = 35;

export function checkerTexture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 512, height: 512 });
  const pen = canvas.getContext("2d");
  pen.font = "bold 24px sans-serif";
  for (let cell = 0; cell < 64; cell++) {
    const [u, v] = [cell % 8, cell >> 3];
    pen.fillStyle = `hsl(${45 * u} 45% ${(u + v) % 2 ? 45 : 80}%)`;
    pen.fillRect(64 * u, 64 * v, 64, 64);
    pen.fillStyle = "#111";
    pen.fillText("ABCDEFGH"[u] + (v + 1), 64 * u + 15, 64 * v + 41);
  }
  return asOgreTexture(new THREE.CanvasTexture(canvas));
}

export function asOgreTexture(texture) {
  return Object.assign(texture, { flipY: false, wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, colorSpace: THREE.SRGBColorSpace });
}

export class Stage {
  constructor(canvas, onMove) {
    this.canvas = canvas;
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true, preserveDrawingBuffer: true });
    this.camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW);
    this.camera.position.set(0.6, 0.45, 1);
    const lamp = new THREE.DirectionalLight("white", 2);
    lamp.position.set(-0.4, 0.7, 1);
    this.camera.add(lamp, lamp.target);
    this.scene = new THREE.Scene().add(this.camera, new THREE.HemisphereLight("white", "#50586a", 1.1));
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.addEventListener("change", onMove);
    this.whole = new THREE.Sphere();
  }

  /** Fits a sphere into a pane, and turns to see it from outside the model if it lies off centre. */
  frame(sphere, panes) {
    const aspect = this.canvas.clientWidth / panes / this.canvas.clientHeight;
    const half = Math.atan(Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2)) * Math.min(1, aspect || 1));
    const direction = this.camera.position.clone().sub(this.controls.target).normalize();
    const outward = sphere.center.clone().sub(this.whole.center);
    if (outward.length() > this.whole.radius / 10) direction.addScaledVector(outward.normalize(), 1.5).normalize();
    this.controls.target.copy(sphere.center);
    this.camera.position.copy(sphere.center).addScaledVector(direction, (sphere.radius || 1) / Math.sin(half));
    this.controls.update();
  }

  /** Draws panes from left to right, each with its own list of models. */
  draw(panes) {
    const { clientWidth, clientHeight } = this.canvas;
    const width = Math.floor(clientWidth / panes.length);
    const far = this.camera.position.distanceTo(this.whole.center) + 10 * (this.whole.radius || 1);
    const near = this.camera.position.distanceTo(this.controls.target) / 50;
    Object.assign(this.camera, { aspect: width / clientHeight, near, far }).updateProjectionMatrix();
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, devicePixelRatio);
    // The gap between the panes would otherwise keep what was last drawn there.
    this.renderer.setScissorTest(false);
    this.renderer.setClearColor("#2c333f");
    this.renderer.clear();
    this.renderer.setClearColor("#20262f");
    this.renderer.setScissorTest(true);
    panes.forEach((models, pane) => {
      this.renderer.setViewport(pane * (width + 1), 0, width, clientHeight);
      this.renderer.setScissor(pane * (width + 1), 0, width, clientHeight);
      models.forEach((model) => this.scene.add(model.group));
      this.renderer.render(this.scene, this.camera);
      models.forEach((model) => this.scene.remove(model.group));
    });
  }
}
