"""Opens a GLB in Blender, and saves it again with its custom properties."""
import sys
from pathlib import Path

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF add-on still uses this name
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
bpy.ops.export_scene.gltf(filepath=str(Path(__file__).with_name("puppet-blender.glb")), export_extras=True,
                          export_morph_normal=False)
