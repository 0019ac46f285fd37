// The page: the summary, the switches, and what they do to the stage. Names come from the files,
// so they are only ever set as text.
import * as THREE from "three";
import { ADDED, Model, REMOVED, floats } from "model";
import { Stage, asOgreTexture, checkerTexture } from "stage";

const SWITCHES = ["changes", "textures", "wireframe", "normals", "checker", "skeleton"];
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const checker = checkerTexture();
let shown = { models: [] };
let pending = false;
let lastFrame = null;
let stage;
let textures;

function element(parent, tag, className, textContent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
}

function notice(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
}

function panes() {
  const split = shown.models.length === 2 && byId("split").checked;
  return split ? shown.models.map((model) => [model]) : [shown.models];
}

function redraw() {
  if (!pending) requestAnimationFrame(draw);
  pending = true;
}

function draw(now) {
  pending = false;
  const name = byId("animation").value;
  const length = Math.max(0, ...shown.models.flatMap((model) => model.animations).filter((it) => it.name === name).map((it) => it.length));
  const playing = byId("play").checked && length > 0;
  if (playing) {
    byId("time").value = (byId("time").valueAsNumber + (now - (lastFrame ?? now)) / 1000 / length) % 1;
    redraw();
  }
  lastFrame = playing ? now : null;
  const options = { ...Object.fromEntries(SWITCHES.map((id) => [id, byId(id).checked])), checkerTexture: checker, radius: stage.whole.radius };
  Object.assign(options, { highlighted: shown.models.some((model) => model.highlighted), bone: shown.bone });
  const split = panes().length === 2;
  for (const model of shown.models) {
    model.pose(name, byId("time").valueAsNumber * length);
    model.style(options, !split && model === shown.before && Boolean(shown.after));
  }
  byId("stage").classList.toggle("split", split);
  byId("old-tag").hidden = !(split || (shown.before && !shown.after));
  byId("new-tag").hidden = !data.comparing || !shown.after;
  byId("new-tag").textContent = split || !shown.before ? "New" : "New, with the old as a ghost";
  stage.draw(panes());
  document.body.dataset.frames = Number(document.body.dataset.frames ?? 0) + 1;
}

function show(file) {
  if (shown.file === file) return;
  shown.models.forEach((model) => model.group.traverse((object) => object.geometry?.dispose()));
  const both = file.before && file.after;
  const before = file.before && new Model(file.before, both && REMOVED, textures);
  const after = file.after && new Model(file.after, both && ADDED, textures);
  shown = { file, before, after, models: [before, after].filter(Boolean) };
  const farthest = Math.max(0, ...shown.models.map((model) => model.farthest));
  shown.models.forEach((model) => model.parts.forEach((part) => part.paint(farthest)));
  byId("farthest").textContent = Number(farthest.toPrecision(3));
  byId("heat").hidden = !farthest;
  byId("legend").hidden = !shown.models.some((model) => model.highlighted);
  byId("modes").hidden = !both;
  const names = new Set(shown.models.flatMap((model) => model.animations.map((animation) => animation.name)));
  byId("animation").replaceChildren(new Option("Bind pose", ""), ...[...names].map((name) => new Option(name, name)));
  byId("player").hidden = !names.size;
  notice(shown.models.length ? "" : "There is nothing to draw for this file.");
  const box = shown.models.reduce((all, model) => all.union(model.box), new THREE.Box3());
  stage.whole = box.isEmpty() ? new THREE.Sphere(new THREE.Vector3(), 1) : box.getBoundingSphere(new THREE.Sphere());
}

/** Frames a finding, or the whole file if it has no place. */
function focus(file, finding = {}) {
  if (!stage) return;
  show(file);
  let sphere = stage.whole;
  const bone = shown.models.map((model) => model.bind[model.bones.findIndex((it) => it.name === finding.bone)]).findLast(Boolean);
  shown.bone = finding.bone || null;
  if (finding.part !== undefined) {
    const box = new THREE.Box3().setFromArray(shown.after.parts[finding.part].rest);
    if (!box.isEmpty()) sphere = box.getBoundingSphere(new THREE.Sphere());
  } else if (finding.sphere) {
    const [x, y, z, radius] = floats(finding.sphere);
    sphere = new THREE.Sphere(new THREE.Vector3(x, y, z), Math.max(1.3 * radius, stage.whole.radius / 8));
  } else if (bone) {
    byId("skeleton").checked = true;
    sphere = new THREE.Sphere(bone.position, stage.whole.radius / 3);
  }
  byId("animation").value = finding.animation ?? "";
  byId("play").checked = Boolean(finding.animation);
  stage.frame(sphere, panes().length);
  redraw();
}

function listFiles() {
  const details = document.createElement("pre");
  const line = (className, text, file, finding) => {
    const button = element(byId("files"), "button", className, text);
    button.onclick = () => {
      document.querySelector("[aria-current]")?.removeAttribute("aria-current");
      button.setAttribute("aria-current", "true");
      button.after(Object.assign(details, { textContent: finding?.details?.join("\n") ?? "" }));
      focus(file, finding);
    };
  };
  for (const file of data.files) {
    line("file", file.title, file);
    file.findings.forEach((finding) => line("finding " + finding.kind, finding.text, file, finding));
    if (!data.comparing) file.after.parts.forEach(({ name, material }, part) => line("finding storage", `${name}: material ${material}`, file, { part }));
    else if (!file.findings.length) line("finding storage", "no difference", file);
  }
}

async function start() {
  byId("verb").textContent = data.comparing ? "diff" : "view";
  document.title = data.files.length === 1 ? data.files[0].title : "ogx diff";
  listFiles();
  const loader = new THREE.TextureLoader();
  textures = await Promise.all(data.images.map((url) => loader.loadAsync(url).then(asOgreTexture, () => null)));
  try {
    stage = new Stage(byId("canvas"), redraw);
  } catch {
    return notice("This browser has no WebGL, so only the summary is shown.");
  }
  document.querySelector("main").addEventListener("input", redraw);
  byId("animation").addEventListener("input", () => (byId("play").checked = true));
  new ResizeObserver(redraw).observe(byId("stage"));
  if (data.files.length) focus(data.files.find((file) => file.before || file.after) ?? data.files[0]);
  else notice("Nothing changed.");
}

start();
