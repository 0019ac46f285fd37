"""Writes a.3ds, a.gltf, a.glb and rig-binary.fbx into the current folder."""
import base64
import json
import re
import zlib
from struct import pack

QUAD = (0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0)
UVS = (0, 0, 1, 0, 1, 1, 0, 1)
IDENTITY = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)


def floats(*values):
    return pack(f"<{len(values)}f", *values)


def chunk(kind, *parts):
    body = b"".join(parts)
    return pack("<HI", kind, len(body) + 6) + body


def track(kind, *keys):
    frames = (pack("<IHf", 2 * i, 1, 0.5) + floats(*key) for i, key in enumerate(keys))
    return chunk(kind, pack("<HQI", 0, 0, len(keys)), *frames)


def node(number, name, parent, *rest):
    header = chunk(0xB010, name, pack("<HHh", 0, 0, parent))
    return chunk(0xB002, chunk(0xB030, pack("<H", number)), header, *rest)


def three_ds():
    material = chunk(
        0xAFFF, chunk(0xA000, b"Tiles\0"), chunk(0xA020, chunk(0x11, b"\xff\0\0")),
        chunk(0xA050, chunk(0x30, pack("<H", 50))),
        chunk(0xA200, chunk(0xA300, b"tiles.png\0"), chunk(0xA354, floats(2))))
    faces = chunk(
        0x4120, pack("<9H", 2, 0, 1, 2, 0, 2, 3, 0, 0),
        chunk(0x4130, b"Tiles\0", pack("<2H", 1, 0)), chunk(0x4150, pack("<2I", 1, 3)))
    mesh = chunk(
        0x4100, chunk(0x4110, pack("<H", 4), floats(*QUAD)), chunk(0x4140, pack("<H", 4), floats(*UVS)),
        chunk(0x4160, floats(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)), faces)
    keyframer = chunk(
        0xB000, chunk(0xB008, pack("<2I", 0, 2)),
        node(0, b"$$$DUMMY\0", -1, chunk(0xB011, b"Hinge\0"), track(0xB021, (0, 0, 0, 1), (1, 0, 0, 1))),
        node(1, b"Roof\0", 0, chunk(0xB013, floats(1, 0, 0)),
             track(0xB020, (0, 0, 0), (1, 0, 0)), track(0xB022, (1, 2, 1))))
    editor = chunk(0x3D3D, chunk(0x100, floats(1)), material, chunk(0x4000, b"Roof\0", mesh))
    return chunk(0x4D4D, editor, keyframer)


def gltf():
    arrays = [
        (floats(*QUAD), 5126, 4, "VEC3"), (floats(*UVS), 5126, 4, "VEC2"),
        (pack("<6H", 0, 1, 2, 2, 3, 0), 5123, 6, "SCALAR"), (bytes((0, 1, 0, 0)) * 4, 5121, 4, "VEC4"),
        (floats(0.5, 0.5, 0, 0) * 4, 5126, 4, "VEC4"), (floats(*IDENTITY) * 2, 5126, 2, "MAT4"),
        (floats(0, 0.125), 5126, 2, "SCALAR"), (floats(0, 0, 0, 1, 0, 0.6, 0, 0.8), 5126, 2, "VEC4")]
    data, views, accessors = b"", [], []
    for i, (content, component, count, shape) in enumerate(arrays):
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(content)})
        accessors.append({"bufferView": i, "componentType": component, "count": count, "type": shape})
        data += content
    views[0]["byteStride"] = 12
    sparse = {"count": 2, "indices": {"bufferView": 2, "componentType": 5123}, "values": {"bufferView": 0}}
    accessors.append({"componentType": 5126, "count": 4, "type": "VEC3", "sparse": sparse})
    attributes = {"POSITION": 0, "TEXCOORD_0": 1, "JOINTS_0": 3, "WEIGHTS_0": 4, "COLOR_0": 4}
    primitive = {"attributes": attributes, "indices": 2, "mode": 4, "material": 0, "targets": [{"POSITION": 8}]}
    texture = {"index": 0, "texCoord": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 2]}}}
    return data, {
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"children": [2], "scale": [1, 2, 1]}, {"translation": [0, 1, 0]}],
        "meshes": [{"primitives": [primitive], "weights": [0.5]}],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": 5}],
        "animations": [{
            "samplers": [{"input": 6, "output": 7}, {"input": 6, "output": 6, "interpolation": "STEP"}],
            "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}},
                         {"sampler": 1, "target": {"node": 0, "path": "weights"}}]}],
        "materials": [{"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": texture}}],
        "textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapS": 33071}],
        "images": [{"bufferView": 3, "mimeType": "image/png"}],
        "accessors": accessors, "bufferViews": views, "buffers": [{"byteLength": len(data)}]}


def fbx_value(word):
    if word.startswith('"'):
        text = "\0\1".join(reversed(word.strip('"').split("::"))).encode()
        return b"S" + pack("<I", len(text)) + text
    return b"D" + pack("<d", float(word)) if "." in word else b"L" + pack("<q", int(word))


def fbx_array(name, words):
    kind = "l" if name == "KeyTime" else "i" if re.search("Index|Edges|Smoothing|KeyAttr", name) else "d"
    data = pack(f"<{len(words)}{kind.replace('l', 'q')}", *map(float if kind == "d" else int, words))
    deflated = name == "UV"
    data = zlib.compress(data) if deflated else data
    return kind.encode() + pack("<III", len(words), deflated, len(data)) + data


def fbx_records(words, start):
    """Encodes the words of a text FBX up to a closing brace, as records at an offset."""
    records = b""
    while words and (name := words.pop(0)[:-1]):
        values, children = [], b""
        while not words[0].endswith((":", "{", "}")):
            values.append(words.pop(0))
        if values and values[0].startswith("*"):
            end = words.index("}")
            values, words[:] = [fbx_array(name, words[2:end])], words[end + 1:]
        else:
            values = [fbx_value(value) for value in values]
        body = b"".join(values)
        at = start + len(records) + 13 + len(name) + len(body)
        if words[0] == "{":
            del words[0]
            children = fbx_records(words, at)
        records += pack("<IIIB", at + len(children), len(values), len(body), len(name))
        records += name.encode() + body + children
    return records + bytes(13)


with open("rig-7400.fbx") as source, open("rig-binary.fbx", "wb") as out:
    header = b"Kaydara FBX Binary  \0\x1a\0" + pack("<I", 7400)
    source.readline()
    out.write(header + fbx_records(re.findall(r'"[^"]*"|[^\s,]+', source.read()) + ["}"], len(header)) + bytes(16))
with open("a.3ds", "wb") as out:
    out.write(three_ds())
buffer, document = gltf()
with open("a.glb", "wb") as out:
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    out.write(pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(buffer), len(text), b"JSON") + text)
    out.write(pack("<I4s", len(buffer), b"BIN") + buffer)
with open("a.gltf", "w") as out:
    document["buffers"][0]["uri"] = "data:application/octet-stream;base64," + base64.b64encode(buffer).decode()
    out.write(json.dumps(document) + "\n")
