// The canvas. It draws panes from left to right, each a solid side and perhaps a ghost over it.
import * as THREE from "three";
import { dotAt, linesOf, skeletonOf } from "ogx/guides";
import { GHOST, SILHOUETTE, outlineOf } from "ogx/paints";
import { BONE, CHOSEN, NEW, OLD } from "ogx/palette";

const DIVIDER = "#39414e";
const OUTLINE_PIXELS = 1.5;

export class Stage {
  constructor(canvas, orbit) {
    Object.assign(this, { canvas, orbit, panes: [] });
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true, stencil: true, preserveDrawingBuffer: true });
    Object.assign(this.renderer, { autoClear: false, outputColorSpace: THREE.LinearSRGBColorSpace });
  }

  /** Returns the size of one pane, in CSS pixels. */
  paneSize() {
    const width = Math.max(1, Math.floor(this.canvas.clientWidth / Math.max(1, this.panes.length)));
    const height = Math.max(1, this.canvas.clientHeight);
    return { width, height, aspect: width / height };
  }

  cameraOf(pane) {
    return this.orbit.camera(this.paneSize().aspect, pane.solid.drift);
  }

  /** Returns the pane under a pointer, and the place in it from -1 to 1, rightwards and upwards. */
  locate({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { width, height, aspect } = this.paneSize();
    const index = THREE.MathUtils.clamp(Math.floor((clientX - left) / width), 0, this.panes.length - 1);
    return {
      pane: this.panes[index],
      x: 2 * ((clientX - left) / width - index) - 1,
      y: 1 - (2 * (clientY - top)) / height,
      aspect,
    };
  }

  /** Returns the pixel of the canvas at which a pane shows a point, or null if it does not. */
  project(pane, camera, point) {
    const { x, y, z } = point.clone().project(camera);
    const { width, height } = this.paneSize();
    return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1
      ? null
      : { x: (this.panes.indexOf(pane) + (x + 1) / 2) * width, y: ((1 - y) / 2) * height };
  }

  /** Draws a scene, with another material if one is given, and frees what was made for one frame. */
  layer(scene, camera, material = null) {
    if (!scene.children.length) return;
    scene.overrideMaterial = material;
    this.renderer.render(scene, camera);
    scene.overrideMaterial = null;
    scene.children.forEach((object) => object.userData.temporary && object.geometry.dispose());
  }

  draw(options, picked) {
    const { renderer, canvas } = this;
    const { width, height } = this.paneSize();
    const size = [canvas.clientWidth, height, devicePixelRatio];
    if (size.join() !== this.size) renderer.setDrawingBufferSize(...size);
    this.size = size.join();
    renderer.setScissorTest(false);
    renderer.setClearColor(this.panes.length > 1 ? DIVIDER : options.backdrop);
    renderer.clear();
    renderer.setClearColor(options.backdrop);
    renderer.setScissorTest(true);
    this.panes.forEach((pane, index) => {
      renderer.setViewport(index * width, 0, width, height);
      renderer.setScissor(index * (width + 1), 0, width, height);
      renderer.clear();
      this.drawPane(pane, this.cameraOf(pane), options, picked);
    });
  }

  drawPane({ solid, ghost }, camera, options, picked) {
    this.layer(solid.exhibit.surfaces, camera);
    if (options.highlight) [solid.marks.faint, solid.marks.painted].forEach((scene) => this.layer(scene, camera));
    this.layer(linesOf(solid.exhibit, options, ghost ? NEW : CHOSEN), camera);
    if (ghost) {
      this.layer(linesOf(ghost.exhibit, { bounds: options.bounds }, OLD), camera);
      this.overAll(ghost.exhibit.surfaces, camera);
      this.layer(ghost.exhibit.surfaces, camera, GHOST);
    }
    if (options.highlight) {
      // Of the ghost's marks, only what is gone has no twin on the solid side.
      if (ghost?.marks.chosen.some(({ mark }) => mark.style === "removed")) this.drawChosen(ghost.marks, camera);
      this.drawChosen(solid.marks, camera);
    }
    if (options.skeleton) {
      const marked = (side) => (options.highlight && !ghost ? side.bones : new Set());
      const layers = [
        ...skeletonOf(solid.exhibit, marked(solid), ghost ? NEW : BONE, ghost ? 1.3 : 1),
        ...(ghost ? skeletonOf(ghost.exhibit, marked(ghost), OLD, 0.65) : []),
      ];
      for (const scene of layers) {
        this.renderer.clearDepth();
        this.layer(scene, camera);
      }
    }
    if (picked?.part && picked.side === solid) {
      const { figure, shape } = picked.part;
      this.layer(
        dotAt(figure, shape.set.attributes.position.array.subarray(3 * picked.row, 3 * picked.row + 3)),
        camera,
      );
    }
  }

  /** Lets a scene be drawn over all else, while its own front still hides its back. */
  overAll(scene, camera) {
    this.renderer.clear(false, true, true);
    this.layer(scene, camera, SILHOUETTE);
  }

  drawChosen(marks, camera) {
    if (!marks.shapes.children.length) return;
    this.overAll(marks.shapes, camera);
    this.layer(marks.through, camera);
    const outline = outlineOf(marks.outline);
    const { width, height } = this.paneSize();
    for (const corner of [0, 1, 2, 3]) {
      outline.uniforms.shift.value
        .set((corner & 1 ? 2 : -2) / width, (corner & 2 ? 2 : -2) / height)
        .multiplyScalar(OUTLINE_PIXELS);
      this.layer(marks.shapes, camera, outline);
    }
    this.layer(marks.dots, camera);
  }
}
