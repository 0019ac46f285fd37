"""Makes the knight, his clips and his armour, and records where Blender puts his points."""
import math
from pathlib import Path

import bpy
import numpy
from mathutils import Euler, Vector

numpy.bool = bool  # Blender 3.4's glTF add-on still uses this name
HERE = Path(__file__).parent
BONES = [  # name, parent, head, tail, roll
    ("hips", None, (0, 0, 1), (0, 0.02, 1.2), 0),
    ("chest", "hips", (0, 0.02, 1.2), (0, 0, 1.55), 0),
    ("head", "chest", (0, 0, 1.55), (0, -0.03, 1.85), 0),
    ("arm", "chest", (0.2, 0, 1.5), (0.5, 0.03, 1.5), 0.7),
    ("hand", "arm", (0.5, 0.03, 1.5), (0.8, 0, 1.5), -0.4),
    ("thigh", "hips", (0.1, 0, 1), (0.12, -0.04, 0.5), 0.2),
    ("shin", "thigh", (0.12, -0.04, 0.5), (0.12, 0, 0), 0),
]

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.frame_start, scene.frame_end = 0, 12


def add_object(name, data):
    made = bpy.data.objects.new(name, data)
    scene.collection.objects.link(made)
    return made


def select(*objects):
    for each in scene.objects:
        each.select_set(each in objects)
    bpy.context.view_layer.objects.active = objects[0]


def add_rig(name, prefix="", bend=0):
    """With a bend, the rest pose has each bone turned by that much."""
    rig = add_object(name, bpy.data.armatures.new(name))
    select(rig)
    bpy.ops.object.mode_set(mode="EDIT")
    for bone_name, parent, head, tail, roll in BONES:
        bone = rig.data.edit_bones.new(prefix + bone_name)
        bone.head, bone.tail, bone.roll = head, tail, roll
        bone.parent = parent and rig.data.edit_bones[prefix + parent]
    bpy.ops.object.mode_set(mode="POSE")
    for bone in rig.pose.bones:
        bone.rotation_quaternion = Euler((bend, 0.5 * bend, -0.7 * bend)).to_quaternion()
    bpy.ops.pose.armature_apply()
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def add_skin(name, rig, blend):
    """Puts a tetrahedron on each bone. Its point nearest to the parent follows that by `blend`."""
    shape = [(0, 0, 0.03), (0.06, 0.2, 0), (-0.06, 0.2, 0), (0, 0.25, 0.08)]
    bones = list(rig.data.bones)
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(
        [bone.matrix_local @ Vector(point) for bone in bones for point in shape], [],
        [[4 * at + corner for corner in face] for at in range(len(bones))
         for face in ((0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3))])
    skin = add_object(name, mesh)
    skin.parent = rig
    skin.modifiers.new("Rig", "ARMATURE").object = rig
    groups = {bone.name: skin.vertex_groups.new(name=bone.name) for bone in bones}
    for at, bone in enumerate(bones):
        groups[bone.name].add(range(4 * at, 4 * at + 4), 1, "REPLACE")
        if bone.parent and blend:
            groups[bone.name].add([4 * at], 1 - blend, "REPLACE")
            groups[bone.parent.name].add([4 * at], blend, "REPLACE")
    return skin


def write_fbx(name, *objects, **options):
    select(*objects)
    bpy.ops.export_scene.fbx(filepath=str(HERE / name), use_selection=True, bake_anim_use_all_actions=False,
                             bake_anim_use_nla_strips=False, bake_anim_simplify_factor=0, **options)


def record(table, label, source):
    posed = source.evaluated_get(bpy.context.evaluated_depsgraph_get())
    for point in posed.data.vertices:
        x, y, z = 100 * (posed.matrix_world @ point.co)  # as in knight.fbx: centimetres, Y up
        table.write(f"{label}\t{x:.3f}\t{z:.3f}\t{-y:.3f}\n")


rig = add_rig("Rig")
body = add_skin("Body", rig, 0.4)
write_fbx("knight.fbx", rig, body, add_leaf_bones=False, bake_anim=False)

bent = add_rig("Bent", bend=0.5)
write_fbx("plate.fbx", bent, add_skin("Plate", bent, 0), add_leaf_bones=False, bake_anim=False)
plate = add_skin("Plate at rest", rig, 0)

for frame, swing in ((0, 0.3), (6, -0.6), (12, 0.5)):
    for number, bone in enumerate(rig.pose.bones):
        bone.rotation_quaternion = Euler((swing * math.cos(number), 0.4 * swing, swing * math.sin(number))).to_quaternion()
        bone.keyframe_insert("rotation_quaternion", frame=frame)
    rig.pose.bones["hips"].location = (0, 0.1 * swing, frame / 6)
    rig.pose.bones["hips"].keyframe_insert("location", frame=frame)

with open(HERE / "knight.tsv", "w") as table:
    table.write("what\tx\ty\tz\n")
    for frame in (2, 6, 11):
        scene.frame_set(frame)
        record(table, f"body {frame}", body)
        record(table, f"plate {frame}", plate)

# The clips come from another armature, which has another rest pose and is posed as the knight is.
rig.name = "Knight"
actor = add_rig("Rig", "mixamorig:", -0.6)
for bone in actor.pose.bones:
    copy = bone.constraints.new("COPY_TRANSFORMS")
    copy.target, copy.subtarget = rig, bone.name.split(":")[1]
select(actor)
bpy.ops.nla.bake(frame_start=0, frame_end=12, only_selected=False, visual_keying=True, clear_constraints=True,
                 bake_types={"POSE"})
for other in [each for each in scene.objects if each != actor]:
    bpy.data.objects.remove(other)
for action in [each for each in bpy.data.actions if each != actor.animation_data.action]:
    bpy.data.actions.remove(action)
scene.frame_set(4)
(HERE / "clips").mkdir(exist_ok=True)
write_fbx("clips/metres.fbx", actor, apply_scale_options="FBX_SCALE_UNITS", axis_up="Z", axis_forward="Y")
write_fbx("clips/other-axes.fbx", actor, add_leaf_bones=False, global_scale=2.54,
          primary_bone_axis="X", secondary_bone_axis="-Y")
bpy.ops.export_scene.gltf(filepath=str(HERE / "clips/gltf.glb"))
bpy.ops.wm.collada_export(filepath=str(HERE / "clips/collada.dae"))
