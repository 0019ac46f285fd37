"""Does to a worm's GLB what a modder would do by hand: makes the worm fatter, and exports it again."""
import sys
from pathlib import Path

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF add-on still uses this name
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
skin = next(mesh for mesh in bpy.data.meshes if mesh.name.endswith("Skin"))
for points in [skin.vertices] + [shape.data for shape in skin.shape_keys.key_blocks]:
    for point in points:
        if point.co.z < 1:
            point.co.x *= 1.5
            point.co.y *= 1.5
bpy.ops.export_scene.gltf(filepath=str(Path(__file__).with_name("fat-worm.glb")), export_morph_normal=False)
