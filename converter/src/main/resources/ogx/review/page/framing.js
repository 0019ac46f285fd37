// Decides what the camera frames for a line, and from where.
import * as THREE from "three";
import { HOME } from "ogx/orbit";
import { viewpointFor } from "ogx/viewpoint";

/** A small subject is shown with at least this share of the model around it. */
const CONTEXT = { marks: 0.25, bones: 0.35, whole: 0 };
const MARGIN = { marks: 1.5, bones: 1.25, whole: 1.12 };
const BEFORE_A_GRID = [0, 10];

const sizeOf = (box) => box.getSize(new THREE.Vector3()).length();

export class Framing {
  constructor(stage) {
    Object.assign(this, { stage, box: null, margin: 1 });
  }

  /** Frames the "marks", the "bones" or the "whole". `room` leaves more of a margin. */
  frame(sides, wanted, room = 1, extra = new THREE.Box3()) {
    const { orbit } = this.stage;
    const union = (subject) => sides.reduce((all, side) => all.union(side.boxOf(subject, false)), new THREE.Box3());
    const whole = union("whole").union(extra);
    if (whole.isEmpty()) return;
    const subject = union(wanted).isEmpty() ? "whole" : wanted;
    sides.forEach((side) => side.watch(subject));
    whole.getBoundingSphere(orbit.whole);
    orbit.whole.radius ||= 1;
    this.box = subject === "whole" ? whole : union(subject);
    sides.forEach((side) => this.box.union(side.boxOf(subject, true).clone().translate(side.drift.clone().negate())));
    const owner = sides.findLast((side) => side.subject === subject);
    const context = owner.exhibit.isScene ? Math.min(sizeOf(whole), 4 * sizeOf(this.box)) : sizeOf(whole);
    this.box.expandByScalar(Math.max(0, CONTEXT[subject] * context - sizeOf(this.box)) / (2 * Math.sqrt(3)));
    this.margin = room * MARGIN[subject];
    orbit.cutaway = Infinity;
    if (owner.exhibit.isGrid) orbit.face(BEFORE_A_GRID);
    if (subject === "marks" && !owner.exhibit.isGrid) {
      const { direction, walledIn } = viewpointFor(this.stage, owner, owner.marks.shapes, this, 0.6);
      orbit.face(direction).cutaway = walledIn ? 0.6 * sizeOf(this.box) : Infinity;
    } else if (subject !== "bones") {
      orbit.face(viewpointFor(this.stage, owner, owner.exhibit.surfaces, this, 0.1).direction);
    }
    this.fit();
  }

  /** Frames the whole from the direction that a page opens with. */
  reset(sides) {
    this.stage.orbit.face(HOME);
    this.frame(sides, "whole");
  }

  /** Fits the same box again, as the direction or the panes have changed. */
  fit() {
    if (this.box) this.stage.orbit.fit(this.box, this.margin, this.stage.paneSize().aspect);
  }
}
