// The materials of what is drawn over a surface. They share one shader, which is quick to start.
import * as THREE from "three";
import { cached } from "ogx/data";
import { OLD, PAINTS, RAMP } from "ogx/palette";
import { FLAT_NORMAL, PLACE } from "ogx/shader";

const vertexShader = `
  attribute float heat;
  uniform vec2 shift;
  uniform float dotSize;
  varying vec3 toEye;
  varying float share;
  void main() {
    ${PLACE}
    gl_Position.xy += shift * gl_Position.w;
    gl_PointSize = dotSize;
    share = heat;
  }`;

const fragmentShader = `
  uniform vec3 colour, ramp[3];
  uniform float opacity, shading, rim;
  uniform bool heated;
  varying vec3 toEye;
  varying float share;
  void main() {
    vec3 n = ${FLAT_NORMAL};
    float facing = shading + rim > 0.0 && length(dFdx(toEye)) * length(dFdy(toEye)) > 0.0 ? abs(dot(n, normalize(toEye))) : 1.0;
    facing = facing >= 0.0 && facing <= 1.0 ? facing : 1.0;
    vec3 warmth = share < 0.5 ? mix(ramp[0], ramp[1], 2.0 * share) : mix(ramp[1], ramp[2], 2.0 * share - 1.0);
    vec3 shown = heated ? warmth : colour * (1.0 - shading * (1.0 - facing));
    gl_FragColor = vec4(shown, opacity + rim * pow(1.0 - facing, 2.0));
  }`;

const made = new Map();

/** Returns a material of one colour. The options are uniforms, and `settings` those of three.js. */
export function flat(colour, { opacity = 1, shading = 0, rim = 0, heated = false, dotSize = 4, ...settings } = {}) {
  return cached(made, JSON.stringify([colour, opacity, shading, rim, heated, dotSize, settings]), () => {
    const values = {
      colour: new THREE.Color(colour),
      ramp: RAMP.map((stop) => new THREE.Color(stop)),
      shift: new THREE.Vector2(),
      opacity,
      shading,
      rim,
      heated,
      dotSize: dotSize * devicePixelRatio,
    };
    return new THREE.ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
      side: THREE.DoubleSide,
      transparent: opacity < 1,
      depthWrite: opacity === 1,
      ...settings,
    });
  });
}

/** The heat map is not shaded, so that each of its pixels can be looked up in the legend. */
export const paintOf = (style, opacity) =>
  flat(PAINTS[style].colour, { opacity, shading: 0.4, heated: style === "moved" });

export const GHOST = flat(OLD, { opacity: 0.26, rim: 0.55 });

/** Draws nothing but depth, a little behind the surface, and notes in the stencil where it is. */
export const SILHOUETTE = flat("black", {
  colorWrite: false,
  polygonOffset: true,
  polygonOffsetFactor: 1,
  polygonOffsetUnits: 1,
  stencilWrite: true,
  stencilRef: 1,
  stencilZPass: THREE.ReplaceStencilOp,
});

/** Draws only beside the silhouette. Shifted a little, a shape then leaves its outline. */
export const outlineOf = (colour) =>
  flat(colour, { depthTest: false, stencilWrite: true, stencilRef: 1, stencilFunc: THREE.NotEqualStencilFunc });
