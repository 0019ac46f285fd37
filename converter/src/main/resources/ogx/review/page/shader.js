// Writes the shader of a look. It follows the formula of ogx.appearance.Appearance, and computes
// in the look's own colour space, as its engine does.

/** What every shader needs of a vertex. They all place it alike, so that their depths agree. */
export const PLACE = `
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * seen;
  gl_PointSize = 4.0;
  toEye = -seen.xyz;`;

export const FLAT_NORMAL = "normalize(cross(dFdx(toEye), dFdy(toEye)))";

const FUNCTIONS = `
  vec3 decode(vec3 c) { return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c)); }
  vec3 encode(vec3 c) { return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c)); }
  float grey(vec3 c) { return dot(c, vec3(0.25, 0.5, 0.25)); }
  // A normal map's frame is found from the slopes of the UVs, so the mesh needs no tangents.
  vec3 bent(vec3 n, vec2 at, vec3 texel, float strength) {
    vec3 across = cross(dFdy(-toEye), n);
    vec3 along = cross(n, dFdx(-toEye));
    vec3 u = across * dFdx(at.x) + along * dFdy(at.x);
    vec3 v = across * dFdx(at.y) + along * dFdy(at.y);
    float size = max(max(length(u), length(v)), 1e-30);
    vec3 slope = 2.0 * texel - 1.0;
    return normalize(strength * (slope.x * u - slope.y * v) / size + slope.z * n);
  }`;

/** What each role does with `texel`, and with `colour`, which is the texel decoded and tinted. */
const ROLES = {
  colour: (layer, isLowest) => `paint *= colour; ${isLowest ? "alpha *= texel.a;" : ""}`,
  added_colour: () => "paint += colour;",
  decal: () => "paint = mix(paint, colour, texel.a);",
  light: () => "paint *= colour;",
  occlusion: (layer) => `paint *= FROM_LINEAR(vec3(1.0 + strength${layer} * (texel.r - 1.0)));`,
  opacity: (layer) => `alpha *= inAlpha${layer} ? texel.a : grey(texel.rgb);`,
  emissive: () => "glow += colour;",
  specular: () => "shine *= colour;",
  normal: (layer) => `n = bent(n, at${layer}, texel.rgb, strength${layer});`,
  metal_roughness: () => "shine *= 1.0 - texel.g;",
  roughness: () => "shine *= 1.0 - texel.r;",
};

function sample(layer, index, layers) {
  const outside = (axis, mode) =>
    mode === "border" ? `if (abs(at${index}.${axis} - 0.5) > 0.5) texel = vec4(0, 0, 0, 1);` : "";
  return `
    texel = texture2D(map${index}, at${index});
    ${outside("x", layer.wrapU)} ${outside("y", layer.wrapV)}
    colour = FROM_IMAGE(texel.rgb) * tint${index}.rgb;
    ${ROLES[layer.role]?.(index, layer === layers.find((other) => other.role === "colour")) ?? ""}`;
}

/** `has` tells what the vertices offer: normals, colours, UV sets, and whether they form faces. */
export function shaderOf(look, layers, has) {
  const each = (line) => layers.map(line).join("\n");
  const sets = [...new Set(layers.map((layer) => layer.set))].filter((set) => has.uvs.includes(set));
  const coloured = look.vertexColours && has.colours;
  const varyings = `varying vec3 toEye; varying vec3 facing; varying vec4 own; ${each((_, index) => `varying vec2 at${index};`)}`;
  const vertexShader = `
    ${varyings}
    ${coloured ? "attribute vec4 colours;" : ""}
    ${sets.map((set) => `attribute vec2 uvs${set};`).join("")}
    ${each((_, index) => `uniform vec3 rows${index}[2];`)}
    void main() {
      ${PLACE}
      facing = ${has.normals ? "normalMatrix * normal" : "toEye"};
      own = ${coloured ? "colours" : "vec4(1)"};
      ${each(({ set }, index) => `at${index} = vec3(${sets.includes(set) ? `uvs${set}` : "0, 0"}, 1) * mat2x3(rows${index}[0], rows${index}[1]);`)}
    }`;
  const fragmentShader = `
    #define FROM_IMAGE(c) ${look.linear ? "decode(c)" : "(c)"}
    #define FROM_LINEAR(c) ${look.linear ? "(c)" : "encode(c)"}
    #define TO_SCREEN(c) ${look.linear ? "encode(c)" : "(c)"}
    ${varyings}
    uniform vec4 base, ambient, emissive, specular;
    uniform vec3 lamp, lights;
    uniform float shininess, cutoff, greyness, opacity;
    uniform bool lit, blended;
    ${each((_, index) => `uniform sampler2D map${index}; uniform vec4 tint${index}; uniform float strength${index}; uniform bool inAlpha${index};`)}
    ${FUNCTIONS}
    void main() {
      vec3 n = ${has.normals || !has.faces ? "facing / max(length(facing), 1e-30)" : FLAT_NORMAL};
      ${has.normals && has.faces ? "if (!gl_FrontFacing) n = -n;" : ""}
      vec3 paint = own.rgb, glow = emissive.rgb, shine = specular.rgb, colour;
      float alpha = base.a * own.a;
      vec4 texel;
      ${each(sample)}
      // The cutoff lies exactly on a level of the image, which rounding must not put below it.
      if (alpha < cutoff - 0.001) discard;
      vec3 strengths = FROM_IMAGE(lights);
      float direct = max(dot(n, lamp), 0.0);
      vec3 light = lit ? strengths.x * ambient.rgb + strengths.y * direct * base.rgb : base.rgb;
      float highlight = lit && direct > 0.0 ? pow(max(dot(n, normalize(lamp + normalize(toEye))), 1e-4), shininess) : 0.0;
      colour = TO_SCREEN(clamp(min(light, 1.0) * paint + strengths.z * highlight * shine + glow, 0.0, 1.0));
      colour = mix(colour, vec3(0.14 + 0.16 * abs(n.z) + 0.3 * grey(colour)), greyness);
      gl_FragColor = vec4(colour, (blended ? alpha : 1.0) * opacity);
    }`;
  return { vertexShader, fragmentShader };
}
