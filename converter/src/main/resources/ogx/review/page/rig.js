// A skeleton, posed as Ogre poses it: each channel is inherited by itself, so that nothing shears.
import * as THREE from "three";
import { floats, ints } from "ogx/data";

const KEY_SIZE = 11;

/** Returns the keys on either side of a time, and how far it is from the first to the second. */
export function around(times, time) {
  const after = times.findIndex((keyTime) => keyTime > time);
  if (after <= 0) {
    const only = after === 0 ? 0 : times.length - 1;
    return [only, only, 0];
  }
  return [after - 1, after, (time - times[after - 1]) / (times[after] - times[after - 1])];
}

function transform(values, key) {
  const at = key * KEY_SIZE;
  return {
    position: new THREE.Vector3().fromArray(values, at + 1),
    rotation: new THREE.Quaternion().fromArray(values, at + 4),
    scale: new THREE.Vector3().fromArray(values, at + 8),
  };
}

/** Ogre's default: linear, and the shorter way round. */
function turnBetween(from, to, share) {
  const weight = from.dot(to) < 0 ? -share : share;
  const parts = to.toArray();
  return from.fromArray(from.toArray().map((part, at) => part * (1 - share) + parts[at] * weight)).normalize();
}

function readTrack({ bone, keys: text }) {
  const keys = floats(text);
  return { bone, keys, times: keys.filter((_, at) => at % KEY_SIZE === 0) };
}

export class Rig {
  constructor({ bones, order, bind, animations }) {
    Object.assign(this, { bones, animations, order: ints(order), local: floats(bind) });
    this.bind = this.place([], 0);
    this.world = this.bind;
    this.skin = null;
  }

  place(tracks, time) {
    const world = this.bones.map((_, handle) => transform(this.local, handle));
    for (const track of tracks.filter((it) => world[it.bone] && it.times.length)) {
      const [first, second, share] = around(track.times, time);
      const [from, to] = [transform(track.keys, first), transform(track.keys, second)];
      world[track.bone].position.add(from.position.lerp(to.position, share));
      world[track.bone].rotation.multiply(turnBetween(from.rotation, to.rotation, share));
      world[track.bone].scale.multiply(from.scale.lerp(to.scale, share));
    }
    for (const handle of this.order) {
      const parent = world[this.bones[handle].parent];
      if (!parent) continue;
      world[handle].position.multiply(parent.scale).applyQuaternion(parent.rotation).add(parent.position);
      world[handle].rotation.premultiply(parent.rotation);
      world[handle].scale.multiply(parent.scale);
    }
    return world;
  }

  /** Sets `world`, and `skin`, which is what each bone does to its vertices, or null at rest. */
  pose(name, time) {
    const animation = this.animations.find((it) => it.name === name);
    this.world = animation ? this.place((animation.read ??= animation.tracks.map(readTrack)), time) : this.bind;
    this.skin = !animation
      ? null
      : this.world.map(({ position, rotation, scale }, handle) => {
          const bind = this.bind[handle];
          return new THREE.Matrix4()
            .compose(
              position,
              rotation.clone().multiply(bind.rotation.clone().invert()),
              scale.clone().divide(bind.scale),
            )
            .multiply(new THREE.Matrix4().makeTranslation(bind.position.clone().negate())).elements;
        });
  }
}
