// The switches above the stage. One that does not apply is disabled, and then counts as off.
import { comparing } from "ogx/data";
import { byId, number, offer } from "ogx/dom";

const SWITCHES = ["overlay", "highlight", "wireframe", "normals", "backs", "bounds", "skeleton", "names"];

/** The switches that the chosen line turned on, and that the next one may turn off again. */
const borrowed = new Set();

export function listen(onInput) {
  byId("modes").hidden = !comparing;
  byId("toolbar").oninput = ({ target }) => {
    borrowed.delete(target.id);
    if (target.id === "names" && target.checked) byId("skeleton").checked = true;
    onInput(target.id);
  };
  byId("more").onclick = () => byId("more").setAttribute("aria-expanded", byId("toolbar").classList.toggle("open"));
}

/** Turns a switch on for as long as lines need it. */
export function borrow(id, needed) {
  if (needed && !byId(id).checked) borrowed.add(id);
  if (borrowed.has(id)) byId(id).checked = needed;
  if (!needed) borrowed.delete(id);
}

/** Enables what the sides have a use for. */
export function adapt(sides) {
  const exhibits = sides.map((side) => side.exhibit);
  const shapes = exhibits.flatMap(({ bodies }) => bodies.flatMap((body) => body.shapes));
  const rigged = exhibits.some((exhibit) => exhibit.rigged.length);
  const faces = shapes.some(({ has }) => has.faces);
  const applies = {
    split: sides.length === 2,
    overlay: sides.length === 2,
    highlight: sides.some(({ marks, bones }) => marks.styles.size || bones.size),
    wireframe: faces,
    backs: faces,
    normals: shapes.some(({ has }) => has.normals),
    bounds: exhibits.some(({ bodies }) => bodies.some((body) => body.bounds)),
    skeleton: rigged,
    names: rigged,
    light: shapes.length,
    backdrop: sides.length,
    reset: sides.length,
  };
  Object.entries(applies).forEach(([id, applied]) => (byId(id).disabled = !applied));
  const sets = [...new Set(shapes.flatMap(({ has }) => has.uvs))].sort();
  offer(byId("surface"), [
    ["materials", "Materials"],
    ["plain", "Plain"],
    ...sets.map((set) => [String(set), `UV set ${set}`]),
  ]);
  byId("surface").disabled = !shapes.length;
  const levels = exhibits
    .map((exhibit) => exhibit.levels())
    .reduce((most, own) => (own.length >= most.length ? own : most), []);
  offer(byId("level"), [
    ["0", "Full detail"],
    ...levels.map((start, index) => [String(index + 1), `LOD ${index + 1}, from ${number(start ?? 0, 4)}`]),
  ]);
  byId("level").value = Math.min(levels.length, exhibits[0]?.level ?? 0);
}

export function readOptions() {
  const switches = SWITCHES.map((id) => [id, byId(id).checked && !byId(id).disabled]);
  return Object.fromEntries([
    ...switches,
    ...["surface", "light", "backdrop", "level"].map((id) => [id, byId(id).value]),
  ]);
}
