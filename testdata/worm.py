"""Authors worm.fbx, and in worm.tsv where Blender itself puts its points:
blender --background --factory-startup --python testdata/worm.py"""
import math
from pathlib import Path

import bpy

HERE = Path(__file__).resolve().parent
RINGS, SIDES, HEIGHT, BONES = 10, 8, 3.0, ("Tail", "Body", "Head")

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps, scene.frame_start, scene.frame_end = 24, 0, 24


def add_object(name, data):
    made = bpy.data.objects.new(name, data)
    scene.collection.objects.link(made)
    return made


def painted(mesh, name, colour):
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*colour, 1)
    mesh.materials.append(material)
    return mesh


def lathe(name, profile):
    """A closed surface around Z, from pairs of radius and height."""
    points = [(r * math.cos(2 * math.pi * side / SIDES), r * math.sin(2 * math.pi * side / SIDES), z)
              for r, z in profile for side in range(SIDES)]
    faces = [(ring + side, ring + (side + 1) % SIDES, ring + SIDES + (side + 1) % SIDES, ring + SIDES + side)
             for ring in range(0, len(points) - SIDES, SIDES) for side in range(SIDES)]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, [], faces + [range(SIDES - 1, -1, -1), range(len(points) - SIDES, len(points))])
    return mesh


rig = add_object("Rig", bpy.data.armatures.new("Rig"))
bpy.context.view_layer.objects.active = rig
bpy.ops.object.mode_set(mode="EDIT")
for number, name in enumerate(BONES):
    bone = rig.data.edit_bones.new(name)
    bone.head, bone.tail = (0, 0, number), (0, 0, number + 1)
    bone.parent = rig.data.edit_bones[BONES[number - 1]] if number else None
bpy.ops.object.mode_set(mode="OBJECT")

profile = [(0.15 + 0.2 * math.sin(math.pi * (ring + 0.3) / RINGS), HEIGHT * ring / (RINGS - 1)) for ring in range(RINGS)]
worm = add_object("Worm", painted(lathe("Worm", profile), "Skin", (0.35, 0.7, 0.25)))
worm.parent = rig
worm.modifiers.new("Rig", "ARMATURE").object = rig
for polygon in worm.data.polygons:
    polygon.use_smooth = True
for number, name in enumerate(BONES):
    group = worm.vertex_groups.new(name=name)
    for point in worm.data.vertices:
        weight = 1 - abs(min(max(point.co.z, 0.5), 2.5) - number - 0.5)
        if weight > 0:
            group.add([point.index], weight, "REPLACE")
worm.shape_key_add(name="Basis")
gulp = worm.shape_key_add(name="Gulp")
for point in gulp.data:
    if 1 < point.co.z < 2:
        point.co.xy *= 1.6

# The hat has no skin: it rides on a bone.
hat = add_object("Hat", painted(lathe("Hat", [(0.4, 0), (0.4, 0.05), (0.22, 0.05), (0.24, 0.45)]), "Felt", (0.6, 0.1, 0.1)))
hat.parent, hat.parent_type, hat.parent_bone = rig, "BONE", "Head"
hat.rotation_euler = (-math.pi / 2, 0, 0)

for frame, bend, weight in ((0, 0, 0), (8, 0.6, 1), (16, -0.5, 0.3), (24, 0, 0)):
    for number, bone in enumerate(rig.pose.bones):
        bone.rotation_mode = "XYZ"
        bone.rotation_euler = (0.3 * bend * number, 0.5 * bend, bend)
        bone.keyframe_insert("rotation_euler", frame=frame)
    gulp.value = weight
    gulp.keyframe_insert("value", frame=frame)

scene.name = "Wiggle"  # the take is named after the scene
scene.frame_set(0)
bpy.ops.export_scene.fbx(filepath=str(HERE / "worm.fbx"), add_leaf_bones=False, bake_anim_use_all_actions=False,
                         bake_anim_use_nla_strips=False, bake_anim_simplify_factor=0)

with open(HERE / "worm.tsv", "w") as table:
    table.write("frame\tx\ty\tz\n")
    for frame in (5, 8, 19):
        scene.frame_set(frame)
        for source in (worm, hat):
            posed = source.evaluated_get(bpy.context.evaluated_depsgraph_get())
            for point in posed.data.vertices:
                x, y, z = 100 * (posed.matrix_world @ point.co)  # as in the FBX: centimetres, Y up
                table.write(f"{frame}\t{x:.3f}\t{z:.3f}\t{-y:.3f}\n")
