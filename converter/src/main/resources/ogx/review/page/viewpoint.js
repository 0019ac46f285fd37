// Finds a direction from which something can be seen, by drawing it small from many.
import * as THREE from "three";
import { HOME } from "ogx/orbit";
import { flat } from "ogx/paints";

const SIZE = 40;

/** The share of the best view that is good enough. */
const FAIR = 0.5;

/** Past this many objects in a scene, trying every direction would be a noticeable wait. */
const MOST_OBJECTS = 2000;

const ring = (pitch, count) => Array.from({ length: count }, (_, step) => [HOME[0] + (360 * step) / count, pitch]);
const DIRECTIONS = [...ring(HOME[1], 8), ...ring(60, 2), ...ring(-25, 4), ...ring(-65, 1)];

const FACING = flat("#ff0000", { side: THREE.FrontSide, depthTest: false });
const UNCOVERED = flat("#00ff00", { side: THREE.FrontSide });
let target;

/** Returns for each view how many pixels of the subject face it, and how many are not covered. */
function countPixels(stage, views, side, subject) {
  const { renderer } = stage;
  target ??= new THREE.WebGLRenderTarget(SIZE, SIZE * (DIRECTIONS.length + 1));
  renderer.setClearColor("black");
  target.scissorTest = true;
  views.forEach((view, index) => {
    const camera = view.camera(1, side.drift);
    target.viewport.set(0, index * SIZE, SIZE, SIZE);
    target.scissor.copy(target.viewport);
    renderer.setRenderTarget(target);
    renderer.clear();
    stage.layer(side.exhibit.surfaces, camera);
    renderer.clearColor();
    stage.layer(subject, camera, FACING);
    stage.layer(subject, camera, UNCOVERED);
  });
  const pixels = new Uint8Array(4 * SIZE * SIZE * views.length);
  renderer.readRenderTargetPixels(target, 0, 0, SIZE, SIZE * views.length, pixels);
  renderer.setRenderTarget(null);
  return views.map((_, index) => {
    const own = pixels.subarray(4 * SIZE * SIZE * index, 4 * SIZE * SIZE * (index + 1));
    const [covered, open] = [0, 1].map((channel) => own.filter((level, at) => at % 4 === channel && level).length);
    return { facing: covered + open, open };
  });
}

/**
 * Returns the direction from which to look at a scene's objects, which lie in a box, and whether
 * they are walled in. It is the present one if that shows a share of what the best one does.
 */
export function viewpointFor(stage, side, subject, { box, margin }, share) {
  const directions = [[stage.orbit.yaw, stage.orbit.pitch], ...DIRECTIONS];
  if (side.exhibit.parts.length > MOST_OBJECTS) return { direction: directions[0], walledIn: false };
  const views = directions.map((direction) =>
    stage.orbit.clone().face(direction).fit(box, margin, Math.min(1, stage.paneSize().aspect)),
  );
  const counts = countPixels(stage, views, side, subject);
  const scores = counts.map(({ facing, open }) => open + facing / 10);
  const best = Math.max(...scores);
  const isWalledIn = (index) => counts[index].open < counts[index].facing / 10;
  // The directions come in the order in which people like to look, so a fair early one wins.
  const stays = scores[0] >= share * best && !isWalledIn(0);
  const chosen = stays
    ? 0
    : Math.max(
        0,
        scores.findIndex((score, index) => index > 0 && score >= FAIR * best),
      );
  return { direction: directions[chosen], walledIn: isWalledIn(chosen) };
}
