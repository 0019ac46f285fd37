// The words on the stage: what each pane shows and lacks, the legend, images, and names of bones.
import * as THREE from "three";
import { comparing, data, imageUrl } from "ogx/data";
import { byId, count, element, number, sentence } from "ogx/dom";
import { jointsOf } from "ogx/guides";
import { CHOSEN, NEW, OLD, PAINTS, RAMP } from "ogx/palette";

const WORDS = { before: "Old", after: "New" };
const MOST_NOTES = 3;
const MOST_LABELS = 60;
const LETTER_PIXELS = 6.2;

function totalsOf(exhibit) {
  const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
  const { figures, parts, rigged, bodies } = exhibit;
  if (figures.some(({ entity }) => entity.sample))
    return figures.length === 1 ? "a sample shape" : count(figures.length, "material");
  const animations = new Set(exhibit.clips().flatMap(({ kind, name }) => (kind === "animation" ? [name] : [])));
  const totals = [
    [figures.length > 1 && figures.length, ...(exhibit.isScene ? ["entity", "entities"] : ["model"])],
    [parts.length, "submesh", "submeshes"],
    [sum(figures, ({ body }) => sum([...body.sets.values()], (set) => set.count)), "vertex", "vertices"],
    [sum(parts, ({ shape }) => (shape.has.faces ? shape.rows.length / 3 : 0)), "triangle"],
    [rigged.length && bodies.reduce((most, { rig }) => Math.max(most, rig?.bones.length ?? 0), 0), "bone"],
    [animations.size, "animation"],
  ];
  return totals.flatMap((total) => (total[0] ? [count(...total).replace(" ", "\u00a0")] : [])).join(", ");
}

function notesOf(notes) {
  const lines = notes.map((note) => element("p", "note", sentence(note).replaceAll("`", "")));
  if (lines.length <= MOST_NOTES) return lines;
  return [
    ...lines.slice(0, MOST_NOTES - 1),
    element(
      "details",
      "",
      element("summary", "note", `${lines.length - MOST_NOTES + 1} more`),
      ...lines.slice(MOST_NOTES - 1),
    ),
  ];
}

function captionOf({ solid: { exhibit, marks }, ghost }, alone) {
  // For a change of materials, both sides draw the same version of a mesh.
  const version = WORDS[exhibit.side] + (marks.styles.has("look") ? " look" : "");
  const title = ghost ? "New, with the old as a ghost" : version + (alone ? " only" : "");
  const names =
    exhibit.isScene || exhibit.isGrid || exhibit.figures.some(({ entity }) => entity.sample)
      ? []
      : exhibit.figures.map(({ entity }) => entity.name);
  const named = (side) => side.exhibit.notes.map((note) => `${WORDS[side.exhibit.side]}: ${note}`);
  const notes = ghost ? [...named(ghost), ...named({ exhibit })] : exhibit.notes;
  const heading = element("h2", "", comparing && element("b", "", title), " ", names.join(", "));
  return element(
    "div",
    "caption " + exhibit.side,
    heading,
    element("p", "totals", totalsOf(exhibit)),
    ...notesOf(notes),
  );
}

export function showCaptions(panes) {
  byId("captions").replaceChildren(...panes.map((pane) => captionOf(pane, panes.length === 1)));
}

export function showNotice(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
}

function key(background, label, className = "") {
  const swatch = element("i", className);
  swatch.style.background = background;
  return element("span", "", className && "moved 0 ", swatch, " " + label);
}

export function showLegend(panes, { highlight }, farthest) {
  const sides = highlight ? panes.flatMap(({ solid, ghost }) => (ghost ? [ghost, solid] : [solid])) : [];
  const styles = Object.keys(PAINTS).filter((style) => sides.some(({ marks }) => marks.styles.has(style)));
  const overlaid = panes.some(({ ghost }) => ghost);
  const keys = [
    ...(overlaid ? [key(OLD, "old"), panes[0].solid.exhibit.rigged.length && key(NEW, "new bones")] : []),
    ...styles.map((style) =>
      style === "moved"
        ? key(`linear-gradient(90deg, ${RAMP})`, number(farthest, 3), "ramp")
        : key(PAINTS[style].colour, PAINTS[style].label),
    ),
    comparing && !overlaid && sides.some(({ bones }) => bones.size) && key(CHOSEN, "changed bones"),
  ].filter(Boolean);
  byId("legend").replaceChildren(...keys);
  byId("legend").hidden = !keys.length;
}

/** Shows both versions of an image, given as their numbers by side. */
export function showPictures(pictures = {}) {
  const figures = Object.entries(pictures).map(([side, image]) => {
    const caption = element("figcaption", "", `${WORDS[side]} image`);
    const picture = Object.assign(new Image(), {
      src: imageUrl(image),
      alt: `${WORDS[side]} version of the image, in ${data.sides[side]}`,
    });
    picture.onload = () => {
      caption.append(`, ${picture.naturalWidth} × ${picture.naturalHeight}`);
      picture.classList.toggle("small", picture.naturalHeight < 128);
    };
    return element("figure", "", picture, caption);
  });
  byId("pictures").replaceChildren(...figures);
  byId("pictures").hidden = !figures.length;
}

/** Returns the marked bones and then any others that are to be named, or else the models of a grid. */
function namesIn({ exhibit, bones }, { skeleton, names, highlight }) {
  const joints = skeleton
    ? jointsOf(exhibit, true).map((it) => ({ ...it, marked: highlight && bones.has(it.name) }))
    : [];
  const models = (exhibit.isGrid ? exhibit.figures : []).map(({ entity, body, matrix }) => {
    const foot = body.box.getCenter(new THREE.Vector3()).setY(body.box.min.y);
    return { name: entity.name, point: foot.applyMatrix4(matrix), below: true };
  });
  return [...joints.filter((it) => it.marked), ...models, ...joints.filter((it) => names && !it.marked)];
}

/** Writes names on the stage. One that would cover another is left out. */
export function showLabels(stage, options) {
  const placed = [];
  for (const pane of stage.panes) {
    const camera = stage.cameraOf(pane);
    for (const { name, point, marked, below } of namesIn(pane.solid, options)) {
      const at = placed.length < MOST_LABELS * stage.panes.length && stage.project(pane, camera, point);
      if (!at) continue;
      const width = 8 + LETTER_PIXELS * name.length;
      const beside = at.x + 8 + width < stage.canvas.clientWidth ? at.x + 8 : at.x - 8 - width;
      const [x, y] = below ? [at.x - width / 2, at.y + 4] : [beside, at.y - 8];
      const covers = (other) => Math.abs(other.y - y) < 17 && other.x < x + width && x < other.x + other.width;
      if (!placed.some(covers)) placed.push({ x, y, width, name, marked });
    }
  }
  const label = ({ x, y, name, marked }) => {
    const made = element("span", marked ? "marked" : "", name);
    made.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    return made;
  };
  byId("labels").replaceChildren(...placed.map(label));
}
