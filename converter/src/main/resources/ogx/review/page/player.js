// Plays an animation on both sides, or holds a pose at the weight of the slider.
import { byId, offer } from "ogx/dom";

/** While a changed span repeats, this share of the animation is played before and after it. */
const LEAD = 0.15;

const keyOf = ({ kind, name }) => `${kind} ${name}`;
const [select, slider, play, repeat] = ["animation", "time", "play", "repeat"].map(byId);

export class Player {
  constructor(onChange) {
    Object.assign(this, { clips: new Map(), value: 0, playing: false, held: false, change: null, lastFrame: null });
    this.autoplay = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const act = (action) => () => {
      action();
      onChange();
    };
    select.oninput = act(() => this.start(select.value));
    slider.oninput = act(() => (this.value = slider.valueAsNumber));
    slider.onpointerdown = () => (this.held = true);
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(
        type,
        act(() => (this.held = false)),
      );
    play.onclick = act(() => this.toggle());
    byId("jump").onclick = act(() => Object.assign(this, { value: this.change.time, playing: false }));
  }

  get clip() {
    return this.clips.get(select.value);
  }

  /** Returns the changed span of the present clip, if it has one. */
  get span() {
    return this.change?.key === select.value ? this.change.span : undefined;
  }

  /** Lists the clips of some exhibits. One that was renamed is a single clip with two names. */
  load(exhibits, renamed) {
    this.clips = new Map();
    for (const exhibit of exhibits.toReversed()) {
      for (const { kind, name, length } of exhibit.clips()) {
        const rename = renamed.find((it) => it.kind === kind && it[exhibit.side] === name);
        const key = keyOf({ kind, name: rename?.after ?? name });
        const label = (kind === "pose" ? "Pose " : "") + (rename ? `${rename.before} → ${rename.after}` : name);
        const clip = this.clips.get(key) ?? { kind, label, length: 0 };
        this.clips.set(key, { ...clip, [exhibit.side]: name, length: Math.max(clip.length, length) });
      }
    }
    offer(select, [["", "Bind pose"], ...[...this.clips].map(([key, { label }]) => [key, label])]);
    if (!this.clip) this.start("");
  }

  start(key) {
    select.value = this.clips.has(key) ? key : "";
    this.value = this.clip?.kind === "pose" ? 1 : 0;
    this.playing = this.autoplay && this.clip?.kind === "animation";
  }

  /** Goes to the animation or pose that a line is about. Any other line leaves the player alone. */
  follow({ animation, pose, span, time }) {
    this.change = null;
    if (animation === undefined && pose === undefined) return;
    this.start(keyOf(animation === undefined ? { kind: "pose", name: pose } : { kind: "animation", name: animation }));
    if (span) Object.assign(this, { change: { key: select.value, span, time }, value: time });
  }

  toggle() {
    this.playing = !this.playing && this.clip?.kind === "animation";
  }

  /** Moves on to the time of a frame, and returns whether another frame should follow. */
  advance(now) {
    const length = this.clip?.length ?? 0;
    const running = this.playing && !this.held && length > 0;
    if (running) {
      const [from, to] =
        this.span && repeat.checked
          ? [Math.max(0, this.span[0] - LEAD * length), Math.min(length, this.span[1] + LEAD * length)]
          : [0, length];
      const next = this.value + (now - (this.lastFrame ?? now)) / 1000;
      this.value = next < from || !(to > from) ? from : next > to ? from + ((next - from) % (to - from)) : next;
    }
    this.lastFrame = running ? now : null;
    this.show(length);
    return running;
  }

  show(length) {
    const { clip, span } = this;
    Object.assign(slider, { disabled: !clip, max: length || 1 });
    if (!this.held) slider.value = this.value;
    Object.assign(play, { disabled: clip?.kind !== "animation" });
    play.setAttribute("aria-pressed", this.playing);
    const clock =
      clip?.kind === "pose" ? `weight ${this.value.toFixed(2)}` : `${this.value.toFixed(2)} / ${length.toFixed(2)} s`;
    byId("clock").textContent = clip ? clock : "";
    byId("player").classList.toggle("idle", select.disabled);
    byId("span").hidden = byId("changed").hidden = !span;
    if (!span) return;
    const [from, to] = span.map((time) => Math.min(100, (100 * time) / (length || 1)));
    Object.assign(byId("span").style, { left: from + "%", width: to - from + "%" });
    byId("jump").textContent =
      `Changed ${span[0] === span[1] ? "at" : span[0].toFixed(2) + " to"} ${span[1].toFixed(2)} s`;
  }

  /** Returns what a side should show now. */
  moment(side) {
    return { kind: this.clip?.kind, name: this.clip?.[side], value: this.value };
  }
}
