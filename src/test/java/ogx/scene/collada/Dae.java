package ogx.scene.collada;

import java.nio.file.Path;
import ogx.scene.Reading;

/** Writes the parts of small Collada files. */
final class Dae {
  static final String POINTS = "<input semantic='VERTEX' source='#v' offset='0'/>";
  static final String TRIANGLE = "<triangles material='m'>" + POINTS + "<p>0 1 2</p></triangles>";
  static final String SHOW = "<instance_geometry url='#g'/>";

  private Dae() {}

  static Reading read(Path folder, String... parts) {
    return Reading.of(new ColladaReader(), folder.resolve("a.dae"), document(parts));
  }

  static String document(String... parts) {
    return "<COLLADA>\n" + String.join("\n", parts) + "\n</COLLADA>";
  }

  static String source(String id, int stride, String numbers) {
    return "<source id='%s'><float_array>%s</float_array><technique_common><accessor stride='%s'/></technique_common></source>"
        .formatted(id, numbers, stride);
  }

  static String names(String id, String names) {
    return "<source id='" + id + "'><Name_array>" + names + "</Name_array></source>";
  }

  /** Returns the geometry {@code g}, on the corners of a unit square in the order of a strip. */
  static String geometry(String faces) {
    return "<library_geometries><geometry id='g'><mesh>"
        + source("p", 3, "0 0 0 1 0 0 0 1 0 1 1 0")
        + "<vertices id='v'><input semantic='POSITION' source='#p'/></vertices>"
        + faces
        + "</mesh></geometry></library_geometries>";
  }

  static String scene(String nodes) {
    return "<library_visual_scenes><visual_scene id='s'>"
        + nodes
        + "</visual_scene></library_visual_scenes>";
  }

  /** Returns an animation of one channel. Tangents are given as those in, then those out. */
  static String animation(
      String name, String target, String times, String values, String spans, String... tangents) {
    String inputs =
        input("INPUT", name + "t")
            + input("OUTPUT", name + "v")
            + input("INTERPOLATION", name + "i");
    String sources =
        source(name + "t", 1, times) + source(name + "v", 1, values) + names(name + "i", spans);
    if (tangents.length > 0) {
      inputs += input("IN_TANGENT", name + "a") + input("OUT_TANGENT", name + "b");
      sources += source(name + "a", 2, tangents[0]) + source(name + "b", 2, tangents[1]);
    }
    return "<library_animations><animation id='%1$s' name='%1$s'>%2$s<sampler id='%1$s'>%3$s</sampler><channel source='#%1$s' target='%4$s'/></animation></library_animations>"
        .formatted(name, sources, inputs, target);
  }

  static String input(String semantic, String source) {
    return "<input semantic='" + semantic + "' source='#" + source + "'/>";
  }
}
