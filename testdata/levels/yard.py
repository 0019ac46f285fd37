"""Builds a small level in Blender, exports it, and lists where Blender has everything.

    blender --background --factory-startup --python yard.py

Each row of yard.tsv is a frame, an object, and the world positions (Y up, metres) of its origin and
of the ends of its X, Y and Z axes.
"""
import math
import os

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Blender 3.4's glTF exporter still uses this alias.
FOLDER = os.path.dirname(os.path.abspath(__file__))
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.frame_start, scene.frame_end = 0, 24


def material(name, colour):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    made.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = (*colour, 1)
    return made


def shape(add, surface, **settings):
    add(calc_uvs=False, **settings)
    made = bpy.context.object
    data = made.data
    bpy.data.objects.remove(made)
    if surface:
        data.materials.append(surface)
    return data


def place(name, data, at, turn=(0, 0, 0), scale=(1, 1, 1), parent=None, **properties):
    made = bpy.data.objects.new(name, data)
    scene.collection.objects.link(made)
    made.location, made.scale, made.parent = at, scale, parent
    made.rotation_euler = [math.radians(angle) for angle in turn]
    for key, value in properties.items():
        made[key] = value
    return made


def animate(target, path, values):
    for frame, value in values.items():
        setattr(target, path, value)
        target.keyframe_insert(path, frame=frame)


def light(name, kind, watts, colour):
    made = bpy.data.lights.new(name, kind)
    made.energy, made.color = watts, colour
    return made


mesh = bpy.ops.mesh
wood, stone = material("Wood", (0.5, 0.25, 0.05)), material("Stone", (0.6, 0.6, 0.6))
gold = material("Gold", (0.9, 0.7, 0.1))
box = shape(mesh.primitive_cube_add, wood, size=1)
place("Floor", shape(mesh.primitive_grid_add, stone, size=16, x_subdivisions=8, y_subdivisions=8), (0, 0, 0))
crate = place("Crate", box, (-3, 0, 0.5), (0, 0, 20), health=50, mass=2.5, label='<fragile> & "old"', tint=[1.0, 0.5, 0.25])
place("Crate.001", box, (-3, 2, 0.5), (0, 0, 65))
place("Crate.002", box, (-5, 1, 0.5), (0, 0, 10), (-1, 1, 2))
place("UBX_Crate_00", shape(mesh.primitive_cube_add, None, size=1.1), (0, 0, 0), parent=crate)
place("Fence-colonly", shape(mesh.primitive_cube_add, None, size=1), (0, 7, 1), scale=(16, 0.2, 2))
for number, subdivisions in enumerate((3, 2, 1)):
    rock = shape(mesh.primitive_ico_sphere_add, stone, subdivisions=subdivisions)
    place(f"Rock_LOD{number}", rock, (3, 3, 1), (0, 0, 30), **({"lod_distance": 12.0} if number == 1 else {}))
    place(f"Rock_LOD{number}.001", rock, (5, 0, 0.5), scale=(0.5, 0.5, 0.5))
place("PlayerStart", None, (0, -4, 0), (0, 0, 90), team=1)

lift = place("Lift", box, (0, 3, 0.1), scale=(2, 2, 2))
animate(lift, "location", {0: (0, 3, 0.1), 24: (0, 3, 2)})
coin = shape(mesh.primitive_cylinder_add, gold, vertices=8, radius=0.2, depth=0.05)
riding = place("Coin", coin, (0, 0, 0.8), (90, 0, 0), parent=lift)
animate(riding, "rotation_euler", {0: (math.pi / 2, 0, 0), 24: (math.pi / 2, 0, 2 * math.pi)})
animate(place("Coin.001", coin, (2, -2, 1), (90, 0, 0)), "scale", {0: (1, 1, 1), 12: (0, 0, 0), 24: (2, 2, 2)})

place("Sun", light("Sun", "SUN", 1, (1, 0.9, 0.8)), (0, 0, 9), (40, 10, 30))
place("Bulb", light("Bulb", "POINT", 100, (1, 0.5, 0.25)), (-3, -2, 2), flicker=3)
spot = light("Searchlight", "SPOT", 1000, (0.5, 0.75, 1))
spot.spot_size, spot.spot_blend = math.radians(40), 0.25
sweeping = place("Searchlight", spot, (4, -4, 5), (30, 0, 0))
animate(sweeping, "rotation_euler", {0: (0.5, 0, 0), 24: (0.5, 0, 1.5)})
lens = bpy.data.cameras.new("Eye")
lens.lens, lens.clip_start, lens.clip_end = 35, 0.5, 200
place("Eye", lens, (9, -12, 8), (60, 0, 36))
plan = bpy.data.cameras.new("Plan")
plan.type, plan.ortho_scale = "ORTHO", 16
place("Plan", plan, (0, 0, 20))

guard = place("Guard", bpy.data.armatures.new("Guard"), (1, -1, 0))
bpy.context.view_layer.objects.active = guard
bpy.ops.object.mode_set(mode="EDIT")
for number, name in enumerate(("hips", "neck")):
    bone = guard.data.edit_bones.new(name)
    bone.head, bone.tail = (0, 0, number), (0, 0, number + 1)
    bone.parent = guard.data.edit_bones[0] if number else None
bpy.ops.object.mode_set(mode="OBJECT")
for name, bone, height in (("Body", "hips", 0.5), ("Head", "neck", 1.3)):
    part = place(name, shape(mesh.primitive_cube_add, gold, size=0.6), (0, 0, height), parent=guard)
    part.vertex_groups.new(name=bone).add(range(8), 1, "REPLACE")
    part.modifiers.new("skin", "ARMATURE").object = guard
animate(guard.pose.bones["neck"], "location", {0: (0, 0, 0), 24: (0, 0.5, 0)})

with open(os.path.join(FOLDER, "yard.tsv"), "w") as table:
    for frame in (0, 5, 12, 19):
        scene.frame_set(frame)
        for each in scene.objects:
            if each.name in ("Body", "Head") or (frame and not each.animation_data) or each.name.startswith(("Rock_LOD1", "Rock_LOD2")):
                continue
            points = [each.matrix_world @ Vector(end) for end in ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))]
            numbers = (f"{value:.5f}" for point in points for value in (point.x, point.z, -point.y))
            print(frame, each.name, " ".join(numbers), sep="\t", file=table)
scene.frame_set(0)
bpy.ops.export_scene.fbx(
    filepath=os.path.join(FOLDER, "yard.fbx"), use_custom_props=True, add_leaf_bones=False,
    bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False, bake_anim_simplify_factor=0)
bpy.ops.export_scene.gltf(
    filepath=os.path.join(FOLDER, "yard.glb"), export_extras=True, export_lights=True,
    export_cameras=True, export_nla_strips=False)
