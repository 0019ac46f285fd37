package ogx.scene.max;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import ogx.scene.TextureMap.Wrap;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads a material entry of a 3DS file. */
final class ThreeDsMaterial {
  private static final int FLOAT_COLOUR = 0x0010;
  private static final int BYTE_COLOUR = 0x0011;
  private static final int LINEAR_BYTE_COLOUR = 0x0012;
  private static final int LINEAR_FLOAT_COLOUR = 0x0013;
  private static final int WHOLE_PERCENT = 0x0030;
  private static final int FLOAT_PERCENT = 0x0031;
  private static final int NAME = 0xA000;
  private static final int AMBIENT = 0xA010;
  private static final int DIFFUSE = 0xA020;
  private static final int SPECULAR = 0xA030;
  private static final int GLOSSINESS = 0xA040;
  private static final int SPECULAR_LEVEL = 0xA041;
  private static final int TRANSPARENCY = 0xA050;
  private static final int TWO_SIDED = 0xA081;
  private static final int SELF_ILLUMINATION = 0xA084;
  private static final int WIRE = 0xA085;
  private static final int DIFFUSE_MAP = 0xA200;
  private static final int SPECULAR_MAP = 0xA204;
  private static final int OPACITY_MAP = 0xA210;
  private static final int REFLECTION_MAP = 0xA220;
  private static final int BUMP_MAP = 0xA230;
  private static final int SECOND_DIFFUSE_MAP = 0xA33A;
  private static final int GLOSSINESS_MAP = 0xA33C;
  private static final int SELF_ILLUMINATION_MAP = 0xA33D;
  private static final int MAP_FILE = 0xA300;
  private static final int MAP_FLAGS = 0xA351;
  private static final int U_TILING = 0xA354;
  private static final int V_TILING = 0xA356;
  private static final int U_OFFSET = 0xA358;
  private static final int V_OFFSET = 0xA35A;
  private static final int ANGLE = 0xA35C;
  private static final int MIRROR_FLAG = 0x02;
  private static final int NO_TILING_FLAG = 0x10;

  private ThreeDsMaterial() {}

  static SceneMaterial read(Chunk entry) {
    List<Chunk> chunks = entry.children();
    var material =
        new SceneMaterial(
            chunks.stream()
                .filter(chunk -> chunk.id == NAME)
                .findFirst()
                .map(Chunk::string)
                .orElse(""));
    Map<Integer, Double> fractions = new HashMap<>();
    for (Chunk chunk : chunks) {
      switch (chunk.id) {
        case AMBIENT -> material.ambient = colour(chunk);
        case DIFFUSE -> material.diffuse = colour(chunk);
        case SPECULAR -> material.specular = colour(chunk);
        case GLOSSINESS, SPECULAR_LEVEL, SELF_ILLUMINATION ->
            fractions.put(chunk.id, fraction(chunk));
        case TRANSPARENCY -> material.opacity = 1 - fraction(chunk);
        case TWO_SIDED -> material.twoSided = true;
        case WIRE -> material.unsupported.add("wireframe display");
        case DIFFUSE_MAP, SECOND_DIFFUSE_MAP -> map(chunk, material, Slot.DIFFUSE, "");
        case SPECULAR_MAP -> map(chunk, material, Slot.SPECULAR, "");
        case OPACITY_MAP -> map(chunk, material, Slot.OPACITY, "");
        case SELF_ILLUMINATION_MAP -> map(chunk, material, Slot.EMISSIVE, "");
        case REFLECTION_MAP -> map(chunk, material, null, "reflection");
        case BUMP_MAP -> map(chunk, material, null, "bump");
        case GLOSSINESS_MAP -> map(chunk, material, null, "glossiness");
        default -> {}
      }
    }
    StandardMaterial.shade(
        material,
        fractions.getOrDefault(GLOSSINESS, 0.0),
        fractions.getOrDefault(SPECULAR_LEVEL, 1.0),
        fractions.getOrDefault(SELF_ILLUMINATION, 0.0));
    return material;
  }

  /** The colour as displayed comes first; a linear twin may follow it. */
  private static Vector3d colour(Chunk holder) {
    for (Chunk chunk : holder.children()) {
      if (chunk.id == BYTE_COLOUR || chunk.id == LINEAR_BYTE_COLOUR) {
        return new Vector3d(chunk.u8() / 255.0, chunk.u8() / 255.0, chunk.u8() / 255.0);
      } else if (chunk.id == FLOAT_COLOUR || chunk.id == LINEAR_FLOAT_COLOUR) {
        return new Vector3d(chunk.floats(3));
      }
    }
    return new Vector3d();
  }

  private static double fraction(Chunk holder) {
    for (Chunk chunk : holder.children()) {
      if (chunk.id == WHOLE_PERCENT) {
        return (short) chunk.u16() / 100.0;
      } else if (chunk.id == FLOAT_PERCENT) {
        // Exporters disagree on whether the whole is 1 or 100.
        double value = chunk.f32();
        return value > 1 ? value / 100 : value;
      }
    }
    return 0;
  }

  private static void map(Chunk holder, SceneMaterial material, @Nullable Slot slot, String kind) {
    String path = "";
    int flags = 0;
    double[] offset = {0, 0};
    double[] tiling = {1, 1};
    double angle = 0;
    for (Chunk chunk : holder.children()) {
      switch (chunk.id) {
        case MAP_FILE -> path = chunk.string();
        case MAP_FLAGS -> flags = chunk.u16();
        case U_TILING -> tiling[0] = chunk.f32();
        case V_TILING -> tiling[1] = chunk.f32();
        case U_OFFSET -> offset[0] = chunk.f32();
        // 3D Studio measures these two the other way from Max.
        case V_OFFSET -> offset[1] = -chunk.f32();
        case ANGLE -> angle = -Math.toRadians(chunk.f32());
        default -> {}
      }
    }
    if (path.isEmpty()) {
      return;
    } else if (slot == null) {
      material.unsupported.add(kind + " map " + path);
      return;
    }
    var map = new TextureMap(slot, path);
    map.transform =
        StandardMaterial.uvTransform(
            offset,
            new double[] {tiling[0] == 0 ? 1 : tiling[0], tiling[1] == 0 ? 1 : tiling[1]},
            angle);
    map.wrapU =
        (flags & MIRROR_FLAG) != 0
            ? Wrap.MIRROR
            : (flags & NO_TILING_FLAG) != 0 ? Wrap.CLAMP : Wrap.REPEAT;
    map.wrapV = map.wrapU;
    if (map.wrapU == Wrap.MIRROR) {
      // The image and its reflection share one tile.
      map.transform = map.transform.scaleLocal(2, new Matrix3x2d());
    }
    map.blend = holder.id == SECOND_DIFFUSE_MAP ? TextureMap.Blend.OVER : TextureMap.Blend.MULTIPLY;
    material.maps.add(map);
  }
}
