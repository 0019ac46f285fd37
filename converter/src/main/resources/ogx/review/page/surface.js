// The materials with which submeshes are drawn: their own looks, plain clay or a UV checker.
import * as THREE from "three";
import { cached, data } from "ogx/data";
import { shaderOf } from "ogx/shader";
import { CHECKER, samplerOf } from "ogx/textures";

// Colours reach the screen as the shaders give them.
THREE.ColorManagement.enabled = false;

/** WebGL promises 16 samplers and 15 varyings. */
const MOST_LAYERS = 12;

/** The strengths of ambient light, of the lamp and of its highlight, and where the lamp stands. */
const LIGHTS = {
  studio: { strengths: [0.36, 0.7, 0.7], lamp: [-0.25, 0.35, 1] },
  ambient: { strengths: [1, 0, 0], lamp: [0, 0, 1] },
  headlight: { strengths: [0, 1, 0], lamp: [0, 0, 1] },
  none: { strengths: [0, 0, 0], lamp: [0, 0, 1] },
};

const FACTORS = {
  blend: [THREE.SrcAlphaFactor, THREE.OneMinusSrcAlphaFactor],
  add: [THREE.SrcAlphaFactor, THREE.OneFactor],
  multiply: [THREE.DstColorFactor, THREE.ZeroFactor],
};

const BLACK = [0, 0, 0, 1];
const WHITE = [1, 1, 1, 1];
const CLAY = {
  lit: true,
  blend: "opaque",
  cutoff: 0,
  base: [0.7, 0.7, 0.7, 1],
  ambient: [0.6, 0.6, 0.6, 1],
  emissive: BLACK,
  specular: BLACK,
  shininess: 0,
  layers: [],
};

const lighting = { lights: { value: new THREE.Vector3() }, lamp: { value: new THREE.Vector3() } };
const materials = new Map();

export function setLight(name) {
  lighting.lights.value.fromArray(LIGHTS[name].strengths);
  lighting.lamp.value.fromArray(LIGHTS[name].lamp).normalize();
}

/** `surface` is "materials", "plain", or the number of the UV set to show. */
function lookOf(part, surface) {
  const own = data.looks[part.look];
  if (surface === "materials") return own;
  const layer = {
    role: "colour",
    image: CHECKER,
    set: Number(surface),
    wrapU: "wrap",
    wrapV: "wrap",
    transform: [1, 0, 0, 0, 1, 0],
    tint: WHITE,
    strength: 1,
  };
  const checked = part.shape.has.uvs.includes(layer.set);
  return { ...CLAY, twoSided: own.twoSided, ...(checked && { base: WHITE, layers: [layer] }) };
}

function uniformsOf(look, layers, grey, opacity) {
  const values = {
    ...look,
    greyness: Number(grey),
    opacity,
    blended: look.blend === "blend" || look.blend === "add",
  };
  const names = [
    "base",
    "ambient",
    "emissive",
    "specular",
    "shininess",
    "cutoff",
    "lit",
    "greyness",
    "opacity",
    "blended",
  ];
  const uniforms = { ...lighting, ...Object.fromEntries(names.map((name) => [name, { value: values[name] ?? 0 }])) };
  layers.forEach((layer, index) => {
    const { map, inAlpha } = samplerOf(layer);
    Object.assign(uniforms, {
      ["map" + index]: map,
      ["inAlpha" + index]: inAlpha,
      ["rows" + index]: { value: layer.transform },
      ["tint" + index]: { value: layer.tint },
      ["strength" + index]: { value: layer.strength },
    });
  });
  return uniforms;
}

export const isOpaque = (part, surface) => lookOf(part, surface).blend === "opaque";

/** Returns the material of a part. A grey one is a backdrop for highlights. */
export function surfaceOf(part, { surface, backs }, grey = false, opacity = 1) {
  return cached(materials, JSON.stringify([part.look, part.shape.has, surface, backs, grey, opacity]), () => {
    const look = lookOf(part, surface);
    const layers = look.layers.slice(0, MOST_LAYERS);
    const factors = FACTORS[opacity < 1 ? "blend" : look.blend];
    return new THREE.ShaderMaterial({
      ...shaderOf(look, layers, part.shape.has),
      uniforms: uniformsOf(look, layers, grey, opacity),
      side: look.twoSided || backs ? THREE.DoubleSide : THREE.FrontSide,
      polygonOffset: opacity === 1,
      polygonOffsetFactor: 1,
      polygonOffsetUnits: 1,
      ...(factors && {
        transparent: true,
        depthWrite: false,
        blending: THREE.CustomBlending,
        blendSrc: factors[0],
        blendDst: factors[1],
        // The canvas must stay opaque, or the browser would blend it once more with the page.
        blendSrcAlpha: THREE.ZeroFactor,
        blendDstAlpha: THREE.OneFactor,
      }),
    });
  });
}
