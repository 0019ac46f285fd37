// Starts the page, and connects its list, switches and gestures to the viewer.
import { showNotice, showPictures } from "ogx/captions";
import { adapt, listen } from "ogx/controls";
import { comparing, data } from "ogx/data";
import { byId, count } from "ogx/dom";
import { followKeys, followPointers } from "ogx/gestures";
import { List } from "ogx/list";
import { Orbit } from "ogx/orbit";
import { Stage } from "ogx/stage";
import { imageEvents } from "ogx/textures";
import { Viewer } from "ogx/viewer";

function showHeading() {
  const title = comparing ? `${data.sides.before} → ${data.sides.after}` : data.title;
  const changes = data.files.flatMap((file) => file.lines).length;
  const files = count(data.files.length, "file");
  byId("verb").textContent = comparing ? "diff" : "view";
  byId("title").textContent = document.title = title;
  byId("summary").textContent = comparing
    ? `${count(changes, "change")} in ${files}`
    : data.files.length > 1
      ? files
      : "";
}

function openStage() {
  try {
    return new Stage(byId("canvas"), new Orbit());
  } catch {
    return null;
  }
}

function connect(viewer, list) {
  const { stage } = viewer;
  const redraw = () => viewer.redraw();
  followPointers(stage, stage.orbit, redraw, (place) => viewer.click(place));
  followKeys(stage.orbit, redraw, {
    r: () => viewer.reset(),
    1: () => viewer.look([0, 0]),
    2: () => viewer.look([90, 0]),
    3: () => viewer.look([0, 90]),
    j: () => list.step(1),
    k: () => list.step(-1),
    " ": () => viewer.player.toggle(),
    Escape: () => viewer.setPicked(null),
  });
  byId("reset").onclick = () => viewer.reset();
  byId("close").onclick = () => viewer.setPicked(null);
  imageEvents.addEventListener("load", redraw);
  new ResizeObserver(() => viewer.resized()).observe(byId("stage"));
}

/** Returns the file and line that the page opens on: the first real change, or the first model. */
function opening() {
  const changed =
    comparing &&
    data.files.flatMap((file) => file.lines.map((line) => [file, line])).find(([, line]) => line.kind !== "storage");
  return changed || [data.files.find((file) => file.after !== undefined && !file.lines.length) ?? data.files[0]];
}

function start() {
  showHeading();
  const stage = data.files.length ? openStage() : null;
  const list = new List({
    choose(file, line) {
      if (viewer) viewer.choose(file, line);
      else if (comparing) showPictures(file.pictures);
      else list.open(file);
      list.mark(file, line);
    },
    hide: (key) => viewer.toggleHidden(key),
    solo: (key) => viewer.toggleSolo(key),
  });
  const viewer = stage && new Viewer(stage, list);
  listen((id) => viewer.switched(id));
  if (viewer) {
    connect(viewer, list);
  } else {
    adapt([]);
    showNotice(
      data.files.length
        ? "This browser has no WebGL, so only the list is shown."
        : comparing
          ? "Nothing changed."
          : "There is no model or material here.",
    );
    document.body.ariaBusy = "false";
  }
  if (data.files.length) list.actions.choose(...opening());
}

start();
