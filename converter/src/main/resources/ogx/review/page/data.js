// What ogx wrote into the page. Arrays are little-endian, in base 64.
export const data = JSON.parse(document.getElementById("data").textContent);
export const comparing = Boolean(data.sides);

function bytes(text = "") {
  const letters = atob(text);
  const values = new Uint8Array(letters.length);
  for (let at = 0; at < values.length; at++) values[at] = letters.charCodeAt(at);
  return values.buffer;
}

export const floats = (text) => new Float32Array(bytes(text));
export const ints = (text) => new Uint32Array(bytes(text));

/** Reads numbers below a limit, which take 16 bits each if it allows that. */
export const indices = (text, limit) => (limit > 0xffff ? ints(text) : new Uint16Array(bytes(text)));

export const imageUrl = (image) => `data:${data.images[image].type};base64,${data.images[image].bytes}`;

/** Returns the value under a key, which is made on first need. */
export function cached(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}
