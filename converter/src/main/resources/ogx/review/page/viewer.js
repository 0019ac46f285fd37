// Holds what is chosen, and brings the stage, the player and the captions into line with it.
import * as THREE from "three";
import { showLabels, showCaptions, showLegend, showNotice, showPictures } from "ogx/captions";
import { adapt, borrow, readOptions } from "ogx/controls";
import { comparing } from "ogx/data";
import { byId } from "ogx/dom";
import { Exhibit } from "ogx/exhibit";
import { Framing } from "ogx/framing";
import { pick, showPicked } from "ogx/inspector";
import { farthestOf } from "ogx/marks";
import { HOME } from "ogx/orbit";
import { Player } from "ogx/player";
import { Side } from "ogx/side";
import { setLight } from "ogx/surface";
import { isLoading } from "ogx/textures";

const SIDES = ["before", "after"];

/** A moving figure reaches past the box that it has at rest. */
const ROOM_TO_MOVE = 1.05;

const marksOf = (lines, side) => lines.flatMap((line) => line.marks?.[side] ?? []);

export class Viewer {
  constructor(stage, list) {
    Object.assign(this, { stage, list, sides: [], hidden: new Set(), solo: null, picked: null, pending: false });
    this.framing = new Framing(stage);
    this.player = new Player(() => this.redraw());
  }

  /** Shows a line of a file, or with no line the whole file. */
  choose(file, line) {
    const isNewFile = file !== this.file;
    if (isNewFile) {
      Object.assign(this, { hidden: new Set(), solo: null });
      this.stage.orbit.face(HOME);
    }
    Object.assign(this, { file, line });
    this.load(line?.level ?? (isNewFile || comparing ? 0 : Number(byId("level").value)));
    if (isNewFile && !comparing) this.list.open(file, this.sides[0]?.exhibit);
    const chosen = this.sides.flatMap(({ marks }) => marks.chosen);
    if (line && chosen.length && !chosen.some(({ part }) => this.isShown(part)))
      Object.assign(this, { hidden: new Set(), solo: null });
    this.player.follow(line ?? {});
    borrow(
      "skeleton",
      this.sides.some(({ bones, exhibit }) => bones.size || (exhibit.rigged.length && !exhibit.parts.length)) ||
        line?.property === "skeleton",
    );
    borrow("bounds", line?.property === "bounds");
    showPictures(file.pictures);
    this.arrange();
    this.frame();
  }

  /** Builds both sides at a level of detail. An exhibit that is already there is kept. */
  load(level) {
    const { file, line } = this;
    const source = line?.ownStage ? line : file;
    const earlier = this.sides.map((side) => side.exhibit);
    const exhibits = SIDES.filter((side) => source[side] !== undefined).map(
      (side) =>
        earlier.find((it) => it.side === side && it.index === source[side] && it.level === level) ??
        new Exhibit(source[side], side, level),
    );
    earlier.filter((exhibit) => !exhibits.includes(exhibit)).forEach((exhibit) => exhibit.dispose());
    const chosen = line ? [line] : comparing ? file.lines : [];
    const others = comparing && line && !line.ownStage ? file.lines.filter((other) => other !== line) : [];
    const renamed = file.renamed ?? [];
    this.farthest = farthestOf(marksOf(chosen, "after")) || farthestOf(marksOf(others, "after"));
    this.sides = exhibits.map((exhibit) => {
      const { side } = exhibit;
      const bones = chosen
        .flatMap((each) => each.bones ?? [])
        .map((name) => renamed.find((it) => it.kind === "bone" && it.after === name)?.[side] ?? name);
      return new Side(exhibit, marksOf(chosen, side), marksOf(others, side), this.farthest, bones);
    });
    this.player.load(exhibits, renamed);
    this.setPicked(null);
    adapt(this.sides);
  }

  isShown({ entity, index }) {
    const keys = [`${entity}`, `${entity}/${index}`];
    return this.solo ? keys.includes(this.solo) : !keys.some((key) => this.hidden.has(key));
  }

  /** Applies the switches. */
  arrange() {
    const options = (this.options = readOptions());
    const [ghost, solid] = this.sides;
    this.stage.panes = options.overlay ? [{ solid, ghost }] : this.sides.map((side) => ({ solid: side }));
    // A change of materials is judged by its colours.
    const grey = this.sides.some(({ marks }) => marks.chosen.some(({ mark }) => mark.style !== "look"));
    this.sides.forEach((side) => side.dress(options, (part) => this.isShown(part), grey));
    setLight(options.light);
    const isEmpty = !this.sides.some(({ exhibit }) => exhibit.figures.length);
    byId("stage").classList.toggle("empty", isEmpty);
    byId("view").classList.toggle("only-pictures", isEmpty && Boolean(this.file.pictures));
    showNotice(
      isEmpty
        ? (this.line?.text ?? this.file.title) +
            (comparing ? "\nNo model or material shows this." : "\nIt holds no model or material that could be read.")
        : "",
    );
    showCaptions(this.stage.panes);
    showLegend(this.stage.panes, options, this.farthest);
    this.list.showSwitches(this.hidden, this.solo);
    this.redraw();
  }

  frame() {
    const { line, sides } = this;
    this.pose();
    const plays = line?.animation !== undefined;
    const subject = !line || plays ? "whole" : line.bones ? "bones" : "marks";
    const bounds = new THREE.Box3();
    if (line?.property === "bounds")
      sides.forEach(({ exhibit }) =>
        exhibit.bodies.forEach((body) => bounds.union(new THREE.Box3().setFromArray(body.bounds))),
      );
    this.framing.frame(sides, subject, plays ? ROOM_TO_MOVE : 1, bounds);
  }

  /** Follows a switch, given by its id. */
  switched(id) {
    if (id === "level") this.load(Number(byId("level").value));
    this.arrange();
    this.resized();
  }

  resized() {
    if (!this.stage.orbit.moved) this.framing.fit();
    this.redraw();
  }

  look(direction) {
    this.stage.orbit.face(direction);
    this.framing.fit();
  }

  reset() {
    Object.assign(this, { hidden: new Set(), solo: null });
    this.setPicked(null);
    this.arrange();
    this.framing.reset(this.sides);
  }

  toggleHidden(key) {
    if (!this.hidden.delete(key)) this.hidden.add(key);
    this.solo = null;
    this.arrange();
  }

  toggleSolo(key) {
    this.solo = this.solo === key ? null : key;
    this.arrange();
  }

  click(place) {
    this.setPicked(pick(this.stage, place, this.options.skeleton));
  }

  setPicked(picked) {
    this.picked = picked;
    showPicked(picked);
    this.redraw();
  }

  pose() {
    this.sides.forEach((side) => side.pose(this.player.moment(side.exhibit.side)));
  }

  redraw() {
    if (!this.pending) requestAnimationFrame((now) => this.draw(now));
    this.pending = true;
    document.body.ariaBusy = "true";
  }

  draw(now) {
    this.pending = false;
    if (this.player.advance(now)) this.redraw();
    if (this.options && !isLoading()) {
      this.pose();
      this.stage.draw(this.options, this.picked);
      showLabels(this.stage, this.options);
    }
    document.body.ariaBusy = String(isLoading());
  }
}
