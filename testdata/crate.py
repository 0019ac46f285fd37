"""Authors crate.fbx and its images: blender --background --factory-startup --python testdata/crate.py"""
from pathlib import Path

import bmesh
import bpy
import numpy as np
from io_scene_fbx import export_fbx_bin as exporter
from mathutils import Matrix, Vector

HERE = Path(__file__).resolve().parent


def save_image(name, rgb):
    size = len(rgb)
    image = bpy.data.images.new(name, size, size)
    image.pixels = np.dstack([np.clip(rgb, 0, 1), np.ones((size, size))]).ravel().tolist()
    image.filepath_raw, image.file_format = str(HERE / name), "PNG"
    image.save()
    return image


def wood(size=128):
    """Four boards, with the grain along U."""
    v, u = (np.mgrid[0:size, 0:size] + 0.5) / size
    board = np.floor(4 * v)
    wave = 0.012 * np.sin(2 * np.pi * u + 2.1 * board) + 0.004 * np.sin(6 * np.pi * u + 5 * board)
    grain = 0.05 * np.sin(150 * (v + wave)) + 0.04 * np.sin(61 * (v - 2 * wave) + board)
    gap = np.clip(np.abs(4 * v - np.round(4 * v)) * 16, 0.25, 1)
    shade = np.round((0.92 + 0.07 * np.sin(2.4 * board) + grain) * gap * 48) / 48
    return shade[..., None] * (0.86, 0.62, 0.36)


def stencil(size=128):
    """Two "this side up" arrows over a bar, on white that darkens towards the frame."""
    v, u = (np.mgrid[0:size, 0:size] + 0.5) / size
    x = np.abs(np.abs(u - 0.5) - 0.14)
    arrows = (x < 0.04) & (v > 0.33) & (v < 0.6) | (v >= 0.56) & (x < 0.6 * (0.76 - v))
    bar = (np.abs(u - 0.5) < 0.26) & (np.abs(v - 0.26) < 0.03)
    edge = np.clip((0.42 - np.maximum(np.abs(u - 0.5), np.abs(v - 0.5))) * 5 + 0.55, 0.55, 1)
    return np.where((arrows | bar)[..., None], (0.45, 0.12, 0.1), edge[..., None] * (1, 1, 1))


def material(name, colour=(1, 1, 1), image=None, roughness=0.9, specular=0.1):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    shader = made.node_tree.nodes["Principled BSDF"]
    shader.inputs["Base Color"].default_value = (*colour, 1)
    shader.inputs["Roughness"].default_value = roughness
    shader.inputs.get("Specular", shader.inputs.get("Specular IOR Level")).default_value = specular
    if image:
        texture = made.node_tree.nodes.new("ShaderNodeTexImage")
        texture.image = image
        made.node_tree.links.new(texture.outputs["Color"], shader.inputs["Base Color"])
    return made


def add_box(mesh, centre, size, slot, bevel=0.0):
    """Adds a box. The first UV set runs the grain along it; the second spans each side of the crate once."""
    before = set(mesh.faces)
    matrix = Matrix.Translation(centre) @ Matrix.Diagonal((*size, 1))
    points = bmesh.ops.create_cube(mesh, size=1, matrix=matrix)["verts"]
    if bevel:
        edges = sorted({edge for point in points for edge in point.link_edges}, key=lambda edge: tuple(edge.verts[0].co + edge.verts[1].co))
        bmesh.ops.bevel(mesh, geom=edges, offset=bevel, affect="EDGES")
    mesh.normal_update()
    for face in mesh.faces:
        if face in before:
            continue
        facing = max(range(3), key=lambda axis: round(abs(face.normal[axis]), 4))
        across, up = [axis for axis in range(3) if axis != facing]
        along, side = (up, across) if size[up] > size[across] else (across, up)
        face.material_index = slot(facing) if callable(slot) else slot
        for loop in face.loops:
            at = loop.vert.co
            loop[mesh.loops.layers.uv["Grain"]].uv = (at[along], at[side] - centre[side] + (0.5 if callable(slot) else 0.375))
            loop[mesh.loops.layers.uv["Side"]].uv = (at[across] + 0.5, at[up] + (0 if up == 2 else 0.5))


bpy.ops.wm.read_factory_settings(use_empty=True)
shape = bmesh.new()
shape.loops.layers.uv.new("Grain")
shape.loops.layers.uv.new("Side")
BOARDS, FRAME, IRON, SIGN = range(4)
middle = Vector((0, 0, 0.5))
add_box(shape, middle, (0.9, 0.9, 0.9), lambda facing: SIGN if facing == 1 else BOARDS)
for axis in range(3):
    for a in (-0.43, 0.43):
        for b in (-0.43, 0.43):
            offset, extent = [a, b], [0.12, 0.12]
            offset.insert(axis, 0)
            extent.insert(axis, 0.72)
            add_box(shape, middle + Vector(offset), extent, FRAME)
for corner in range(8):
    offset = [0.425 if corner >> axis & 1 else -0.425 for axis in range(3)]
    add_box(shape, middle + Vector(offset), (0.15, 0.15, 0.15), IRON, bevel=0.02)

data = bpy.data.meshes.new("Crate")
shape.to_mesh(data)
boards = save_image("crate_wood.png", wood())
sign = save_image("crate_sign.png", stencil() * (0.93, 0.86, 0.7))
for slot in (material("Boards", image=boards), material("Frame", image=boards),
             material("Iron", (0.3, 0.32, 0.36), roughness=0.45, specular=0.8), material("Sign", image=sign)):
    data.materials.append(slot)
bpy.context.collection.objects.link(bpy.data.objects.new("Crate", data))


def bind_sign_to_second_uv_set(write_texture):
    """Blender's exporter never says which UV set a texture uses, so add the property as Max and Maya do."""
    def write(root, key, scene_data):
        write_texture(root, key, scene_data)
        if key[0].name == "Sign":
            properties = next(child for child in root.elems[-1].elems if child.id == b"Properties70")
            exporter.elem_props_set(properties, "p_string", b"UVSet", "Side")
    return write


def keep_paths_relative(find_paths):
    """The file would otherwise hold the folders of whoever ran this script."""
    return lambda image, scene_data: (find_paths(image, scene_data)[1],) * 2


exporter.fbx_data_texture_file_elements = bind_sign_to_second_uv_set(exporter.fbx_data_texture_file_elements)
exporter._gen_vid_path = keep_paths_relative(exporter._gen_vid_path)
bpy.ops.export_scene.fbx(filepath=str(HERE / "crate.fbx"), path_mode="RELATIVE", bake_anim=False)
