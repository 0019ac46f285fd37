// The colours that mean something. The stage and the legend both take them from here.
export const RAMP = ["#3f7cff", "#ffe14d", "#ff5a00"];
export const CHOSEN = "#ffb52e";
export const OLD = "#ff7a66";
export const NEW = "#55c8ff";
export const BONE = "#c9d2df";

/** The styles of marks that paint over a surface. The others keep its colours, and outline it. */
export const PAINTS = {
  added: { colour: "#2fd66b", label: "added" },
  removed: { colour: "#ff3b57", label: "removed" },
  flipped: { colour: "#a46bff", label: "flipped" },
  uv: { colour: "#19d3da", label: "UVs changed" },
  normal: { colour: "#ff7ad9", label: "normals changed" },
  weights: { colour: "#c6e83a", label: "weights changed" },
  changed: { colour: CHOSEN, label: "changed" },
  moved: { colour: RAMP[1], label: "moved" },
};
