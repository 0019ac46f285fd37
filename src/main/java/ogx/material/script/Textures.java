package ogx.material.script;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the texture units of a pass, and the shader generator's stages in it, load and sample. */
public final class Textures {
  private static final List<String> SOURCES = List.of("texture", "anim_texture", "cubic_texture");
  private static final List<List<String>> CUBE_FACES =
      List.of(
          List.of("_fr", "_bk", "_lf", "_rt", "_up", "_dn"),
          List.of("_px", "_nx", "_py", "_ny", "_pz", "_nz"));
  private static final int MOST_FRAMES = 1000;

  private Textures() {}

  /** Returns the property that says what a unit shows, unless the application supplies that. */
  public static Optional<Resolved> source(Resolved unit) {
    boolean supplied =
        !last(unit, "content_type", "named").equals("named")
            || !unit.blocks("texture_source").isEmpty();
    return unit.children().stream()
        .filter(child -> !supplied && isSource(child))
        .reduce((earlier, later) -> later);
  }

  static boolean isSource(Resolved property) {
    return !property.isBlock() && SOURCES.contains(property.keyword());
  }

  /** Returns the first word of a block's last property of a kind. */
  public static String last(Resolved block, String keyword, String absent) {
    List<Resolved> properties = block.properties(keyword);
    return properties.isEmpty() ? absent : properties.get(properties.size() - 1).name();
  }

  public static boolean isCube(Resolved source) {
    return source.keyword().equals("cubic_texture") || source.words().lastIndexOf("cubic") > 0;
  }

  /** Returns the files that a source needs, where a cube map may be one file or six. */
  public static List<String> files(Resolved source, Predicate<String> present) {
    List<String> words = source.words();
    String name = source.name();
    if (source.keyword().equals("anim_texture")) {
      float frames = words.size() >= 3 ? TokenSpelling.number(words.get(1)) : 0;
      boolean numbered =
          frames >= 1 && TokenSpelling.numberLength(words.get(1)) == words.get(1).length();
      return numbered
          ? Stream.iterate(0, frame -> frame + 1)
              .limit(Math.min((int) frames, MOST_FRAMES))
              .map(frame -> suffixed(name, "_" + frame))
              .toList()
          : words.subList(0, words.size() - 1);
    } else if (source.keyword().equals("cubic_texture") && words.size() > 2) {
      return words.subList(0, words.size() - 1);
    }
    return isCube(source) ? cubeFiles(name, present) : List.of(name);
  }

  private static List<String> cubeFiles(String name, Predicate<String> present) {
    if (!present.test(name)) {
      for (List<String> faces : CUBE_FACES) {
        if (faces.stream().anyMatch(face -> present.test(suffixed(name, face)))) {
          return faces.stream().map(face -> suffixed(name, face)).toList();
        }
      }
    }
    return List.of(name);
  }

  private static String suffixed(String name, String suffix) {
    int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
    return name.substring(0, dot) + suffix + name.substring(dot);
  }

  /** Returns the properties of the {@code rtshader_system} blocks of a pass or unit. */
  public static List<Resolved> stages(Resolved block) {
    return block.blocks("rtshader_system").stream()
        .flatMap(stages -> stages.children().stream())
        .filter(stage -> !stage.isBlock())
        .toList();
  }

  public static boolean isNormalMap(Resolved stage) {
    return stage.keyword().equals("normal_map")
        || (stage.keyword().equals("lighting_stage") && stage.name().equals("normal_map"));
  }

  /** Returns the files that a stage of the shader generator names. */
  public static List<String> stageFiles(Resolved stage, Predicate<String> present) {
    List<String> words = stage.words();
    int at =
        stage.keyword().equals("lighting_stage") && stage.name().equals("normal_map")
            ? 1
            : words.indexOf("texture") + 1;
    if (stage.keyword().equals("triplanarTexturing") && words.size() > 3) {
      return words.subList(3, words.size());
    }
    if (at == 0 || at >= words.size()) {
      return List.of();
    }
    return stage.keyword().equals("image_based_lighting")
        ? cubeFiles(words.get(at), present)
        : List.of(words.get(at));
  }
}
