package ogx.scene.max;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import ogx.scene.SceneMaterial;
import ogx.scene.TextCursor;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Blend;
import ogx.scene.TextureMap.Slot;
import org.jspecify.annotations.Nullable;

/** A map of an ASE material: a bitmap, a procedural map, or one made of other maps. */
final class AseMap {
  final String key;
  String bitmap = "";

  private final List<AseMap> parts = new ArrayList<>();
  private final double[] offset = {0, 0};
  private final double[] tiling = {1, 1};
  private String type = "Bitmap";
  private double angle;
  private double amount = 1;

  /** Counted from 1. Max's own exporter leaves it out. */
  private int channel;

  AseMap(String key, AseBlocks blocks) {
    this.key = key;
    blocks.block(entry -> read(entry, blocks));
  }

  private void read(String entry, AseBlocks blocks) {
    TextCursor words = blocks.words;
    switch (entry) {
      case "MAP_CLASS" -> type = words.quoted();
      case "BITMAP" -> bitmap = words.quoted();
      case "MAP_AMOUNT" -> amount = words.numberOrZero();
      case "UVW_U_OFFSET" -> offset[0] = words.numberOrZero();
      case "UVW_V_OFFSET" -> offset[1] = words.numberOrZero();
      case "UVW_U_TILING" -> tiling[0] = words.numberOrZero();
      case "UVW_V_TILING" -> tiling[1] = words.numberOrZero();
      case "UVW_ANGLE" -> angle = words.numberOrZero();
      case "MAP_CHANNEL", "UVW_CHANNEL", "UVW_MAPCHANNEL", "UVW_MAP_CHANNEL" ->
          channel = words.integer();
      case "MAP_GENERIC" -> parts.add(new AseMap(entry, blocks));
      default -> {}
    }
  }

  @Nullable Slot slot() {
    return switch (key) {
      case "MAP_DIFFUSE" -> Slot.DIFFUSE;
      case "MAP_OPACITY" -> Slot.OPACITY;
      case "MAP_SPECULAR", "MAP_SHINESTRENGTH" -> Slot.SPECULAR;
      case "MAP_SELFILLUM" -> Slot.EMISSIVE;
      case "MAP_BUMP" -> type.startsWith("Normal") ? Slot.NORMAL : null;
      default -> null;
    };
  }

  boolean uses(String path) {
    return bitmap.equals(path) || parts.stream().anyMatch(part -> part.uses(path));
  }

  String describe() {
    return key.substring("MAP_".length()).toLowerCase(Locale.ROOT)
        + " map "
        + (bitmap.isEmpty() ? "of class " + type : bitmap);
  }

  /** Adds its bitmaps as layers; {@code usualChannel} serves those that name no channel. */
  void addTo(SceneMaterial material, Slot slot, Blend blend, ToIntFunction<String> usualChannel) {
    if (amount < 1 && key.equals("MAP_DIFFUSE")) {
      material.unsupported.add("partial amount of " + describe());
    }
    if (!bitmap.isEmpty() && !bitmap.equals("None")) {
      var map = new TextureMap(slot, bitmap);
      map.transform = StandardMaterial.uvTransform(offset, tiling, angle);
      map.uvChannel = channel > 0 ? channel - 1 : usualChannel.applyAsInt(bitmap);
      map.blend = blend;
      material.maps.add(map);
    } else if (type.equals("RGB Multiply") || type.equals("Composite")) {
      for (int part = 0; part < parts.size(); part++) {
        parts
            .get(part)
            .addTo(
                material,
                slot,
                part == 0 ? blend : type.equals("Composite") ? Blend.OVER : Blend.MULTIPLY,
                usualChannel);
      }
    } else {
      if (!type.equals("Bitmap") && (slot != Slot.NORMAL || parts.size() != 1)) {
        material.unsupported.add(describe());
      }
      parts.stream().limit(1).forEach(part -> part.addTo(material, slot, blend, usualChannel));
    }
  }
}
