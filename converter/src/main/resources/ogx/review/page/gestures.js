// Turns the mouse, fingers and the keyboard into moves of the camera.

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLACK = 5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOMS = { "+": 0.8, "=": 0.8, "-": 1.25, _: 1.25 };

/** `stage.locate` tells where in its pane a pointer is, and `onClick` is given that. */
export function followPointers(stage, orbit, onMove, onClick) {
  const { canvas } = stage;
  const pointers = new Map();
  let travelled = 0;
  const zoomAt = (factor, pointer) => {
    const { x, y, aspect } = stage.locate(pointer);
    orbit.zoom(factor, x * aspect, y);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    travelled = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, event);
  };
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    travelled += Math.hypot(right, down);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) {
      const gap = (pointer) => Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY) || 1;
      zoomAt(gap(last) / gap(event), {
        clientX: (event.clientX + other.clientX) / 2,
        clientY: (event.clientY + other.clientY) / 2,
      });
    }
    if (other || event.shiftKey || event.buttons > 1)
      orbit.pan(-right / pointers.size / canvas.clientHeight, down / pointers.size / canvas.clientHeight);
    else orbit.face([orbit.yaw - 0.4 * right, orbit.pitch + 0.4 * down]);
    onMove();
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && travelled < CLICK_SLACK && event.button === 0) onClick(stage.locate(event));
  };
  const onWheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaMode ? 33 * event.deltaY : event.deltaY;
    zoomAt(Math.exp(Math.max(-300, Math.min(300, pixels)) / 600), event);
    onMove();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/** `actions` holds what further keys do. A field that has a use for a key keeps it. */
export function followKeys(orbit, onMove, actions) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const taken =
      target.matches?.("select, [type=search]") ||
      (target.matches?.("[type=range], [type=radio]") && ARROWS[key]) ||
      (key === " " && target.matches?.("button, input, summary"));
    if (taken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[key] && event.shiftKey) orbit.pan(...ARROWS[key].map((step) => step / 20));
    else if (ARROWS[key]) orbit.face([orbit.yaw + 10 * ARROWS[key][0], orbit.pitch + 10 * ARROWS[key][1]]);
    else if (ZOOMS[key]) orbit.zoom(ZOOMS[key]);
    else if (Object.hasOwn(actions, key)) actions[key]();
    else return;
    event.preventDefault();
    onMove();
  });
}
