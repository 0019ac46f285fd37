// One side of what is shown: an exhibit, what the chosen line marks in it, and how far it travelled.
import * as THREE from "three";
import { jointsOf } from "ogx/guides";
import { Marks } from "ogx/marks";

/** The share of its own size by which the subject may move before the camera follows. */
const SLACK = 0.08;

export class Side {
  /** `bones` are the names of the marked bones, as this side calls them. */
  constructor(exhibit, marks, otherMarks, farthest, bones) {
    this.exhibit = exhibit;
    this.marks = new Marks(exhibit, marks, otherMarks, farthest);
    this.bones = new Set(bones);
    this.drift = new THREE.Vector3();
    this.watch("whole");
  }

  /** Returns the box around the "marks", the "bones" or the "whole", at rest or as posed. */
  boxOf(subject, posed) {
    if (subject === "marks") return this.marks.box(posed);
    if (subject === "whole") return posed ? this.exhibit.posedBox() : this.exhibit.box;
    const joints = jointsOf(this.exhibit, posed).filter(
      ({ name, parent }) => this.bones.has(name) || this.bones.has(parent),
    );
    return new THREE.Box3().setFromPoints(joints.map(({ point }) => point));
  }

  /** Sets what the camera keeps in view. */
  watch(subject) {
    this.subject = this.boxOf(subject, false).isEmpty() ? "whole" : subject;
    this.rest = this.boxOf(this.subject, false);
    this.follow();
  }

  pose(moment) {
    if (this.exhibit.pose(moment)) this.follow();
  }

  /** The drift depends on the pose alone, so that a time always gives the same picture. */
  follow() {
    if (!this.exhibit.moves || this.rest.isEmpty()) return;
    const travel = this.boxOf(this.subject, true)
      .getCenter(new THREE.Vector3())
      .sub(this.rest.getCenter(new THREE.Vector3()));
    const slack = SLACK * this.rest.getSize(new THREE.Vector3()).length();
    this.drift = travel.length() > slack ? travel.setLength(travel.length() - slack) : new THREE.Vector3();
  }

  /** A model goes grey around what is marked, or a green one would hide its added triangles. */
  dress(options, isShown, grey) {
    this.exhibit.dress(options, isShown, (part) => grey && options.highlight && !this.marks.kept.has(part));
    this.marks.dress(options);
  }
}
