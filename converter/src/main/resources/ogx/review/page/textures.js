// The page's images as textures. They hold what their files hold, and shaders convert it if need be.
import * as THREE from "three";
import { cached, imageUrl } from "ogx/data";

/** Stands for the UV checker where an image's number is expected. */
export const CHECKER = -1;

const WRAPS = { wrap: THREE.RepeatWrapping, mirror: THREE.MirroredRepeatWrapping };
const images = new Map();
const textures = new Map();
let loading = 0;

/** Tells of each image that has been decoded, as "load". */
export const imageEvents = new EventTarget();
export const isLoading = () => loading > 0;

function checker() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 512, height: 512 });
  const pen = canvas.getContext("2d");
  pen.font = "bold 24px sans-serif";
  for (let cell = 0; cell < 64; cell++) {
    const [u, v] = [cell % 8, cell >> 3];
    pen.fillStyle = `hsl(${45 * u} 45% ${(u + v) % 2 ? 45 : 80}%)`;
    pen.fillRect(64 * u, 64 * v, 64, 64);
    pen.fillStyle = "#111";
    pen.fillText("ABCDEFGH"[u] + (v + 1), 64 * u + 15, 64 * v + 41);
  }
  return canvas;
}

function hasAlpha(picture) {
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  return pen.getImageData(0, 0, picture.width, picture.height).data.some((level, at) => at % 4 === 3 && level < 255);
}

/** An image that the browser cannot decode is white, which leaves a colour as it is. */
async function decode(image) {
  if (image === CHECKER) return new THREE.Source(checker());
  const picture = Object.assign(new Image(), { src: imageUrl(image) });
  const white = () => new ImageData(new Uint8ClampedArray(4).fill(255), 1);
  return new THREE.Source(await picture.decode().then(() => picture, white));
}

/** Returns the uniforms of a layer: its texture, and whether an opacity map has it in its alpha. */
export function samplerOf({ image, wrapU, wrapV, role }) {
  const isOpacity = role === "opacity";
  return cached(textures, [image, wrapU, wrapV, isOpacity].join(), () => {
    const sampler = { map: { value: null }, inAlpha: { value: false } };
    loading++;
    cached(images, image, () => decode(image)).then((source) => {
      const [wrapS, wrapT] = [wrapU, wrapV].map((mode) => WRAPS[mode] ?? THREE.ClampToEdgeWrapping);
      sampler.map.value = Object.assign(new THREE.Texture(), {
        source,
        wrapS,
        wrapT,
        flipY: false,
        anisotropy: 4,
        needsUpdate: true,
      });
      sampler.inAlpha.value = isOpacity && source.data instanceof Image && hasAlpha(source.data);
      loading--;
      imageEvents.dispatchEvent(new Event("load"));
    });
    return sampler;
  });
}
