package ogx.export.surface;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import ogx.appearance.Appearance;
import ogx.appearance.ColourSpace;
import ogx.appearance.ImageLayer;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.PlacedInstance;
import ogx.export.base.Report;
import ogx.material.Material;
import ogx.material.Target;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import ogx.scene.UvSet;
import org.joml.Vector3d;

/** Decides, for the mesh and the material together, which UV channel becomes which set. */
public final class MaterialVariants {
  private final String sceneName;
  private final ImageFinder images;
  private final PassStyle style;
  private final Report report;
  private final DerivedImages derived;
  private final SceneMaterial plain;
  private final SceneMaterial painted;
  private final Map<Look, MaterialVariant> distinct = new HashMap<>();
  private final Map<Use, MaterialVariant> fitted = new HashMap<>();
  private final Map<Image, String> imageKeys = new HashMap<>();

  private record Use(
      SceneMaterial material,
      List<ImageLayer<Image>> layers,
      boolean coloured,
      boolean hasNormals) {}

  private record Look(
      String name, Material material, VertexChanges vertices, OptionalInt normalMapSet) {}

  public MaterialVariants(String sceneName, ImageFinder images, PassStyle style, Report report) {
    this.sceneName = sceneName;
    this.images = images;
    this.style = style;
    this.report = report;
    // Named for its scene, so that scenes exported one by one still load together.
    plain = new SceneMaterial(sceneName + "_default");
    painted = new SceneMaterial(plain.name);
    painted.diffuse = new Vector3d(1);
    painted.tintsDiffuseMap = true;
    derived = new DerivedImages(style.target(), report);
  }

  /** Returns what the numbers of exported vertex colours mean. */
  public ColourSpace colourSpace() {
    return style.target() == Target.OGRE_NEXT ? ColourSpace.LINEAR : ColourSpace.DISPLAY;
  }

  /** jMonkeyEngine refuses a whole model that has points. */
  public boolean drawsPoints() {
    return style.target() != Target.JME;
  }

  /**
   * Returns a part's UV sets in the order of their channels, and so of their {@code tex_coord_set}.
   */
  public List<UvSet> uvSetsOf(PlacedInstance part) {
    var sets = new ArrayList<>(part.instance().mesh().uvSets);
    int most = style.target() == Target.OGRE_1_7 ? 6 : 8;
    if (sets.size() > most) {
      report.warning(
          ExportCode.UV_SETS_DROPPED,
          "`" + part.name() + "` has " + sets.size() + " UV sets, and the engine takes " + most,
          "the sets that maps use are kept first");
      List<UvSet> all = List.copyOf(sets);
      List<UvSet> used =
          part.instance().materials().stream()
              .flatMap(material -> material.maps.stream())
              .flatMap(map -> setOf(map, all).stream())
              .distinct()
              .toList();
      sets.sort(
          Comparator.comparing((UvSet set) -> !used.contains(set)).thenComparing(UvSet::channel));
      sets.subList(most, sets.size()).clear();
    }
    sets.sort(Comparator.comparingInt(UvSet::channel));
    return sets;
  }

  /**
   * Returns the surface of a part's faces. Surfaces that come out alike are the same object.
   *
   * @param uvSets as {@link #uvSetsOf} returned them
   */
  public MaterialVariant of(
      PlacedInstance part, int materialId, List<UvSet> uvSets, boolean hasNormals) {
    List<SceneMaterial> materials = part.instance().materials();
    boolean given = materialId >= 0 && materialId < materials.size();
    boolean hasColours = part.instance().mesh().colours != null;
    SceneMaterial material = given ? materials.get(materialId) : hasColours ? painted : plain;
    var layers = new ArrayList<ImageLayer<Image>>();
    for (TextureMap map : material.maps) {
      String stem =
          (material.name.isEmpty() ? sceneName : material.name)
              + "_"
              + map.slot.name().toLowerCase(Locale.ROOT);
      images
          .find(map, stem)
          .map(
              image ->
                  SceneAppearance.layer(
                      map, image, setNumber(part, map, image, uvSets), style.flipsV()))
          .ifPresent(layers::add);
    }
    // Authoring tools show vertex colours only where no material does; glTF multiplies the two, and
    // so does Ogre without lighting.
    boolean coloured = hasColours && (material.tintsDiffuseMap || material.unlit || !hasNormals);
    return fitted.computeIfAbsent(new Use(material, layers, coloured, hasNormals), this::fit);
  }

  private MaterialVariant fit(Use use) {
    String name = use.material.name.isEmpty() ? sceneName + "_material" : use.material.name;
    Appearance<Image> look =
        new SceneAppearance(use.material, derived).read(use.layers, use.coloured, use.hasNormals);
    Consumer<String> leaveOut = what -> ScriptFitting.leaveOut(name, what, report);
    use.material.unsupported.forEach(leaveOut);
    MaterialVariant surface =
        style.target() == Target.OGRE_NEXT
            ? new DatablockFitting(derived, leaveOut).fit(name, look, use.hasNormals)
            : new ScriptFitting(name, look, style.target(), derived, report).fit(use.hasNormals);
    Material material = surface.material(style.target(), this::keyOf);
    return distinct.computeIfAbsent(
        new Look(name, material, surface.vertices(), surface.normalMapSet()), unused -> surface);
  }

  /**
   * Stands in for an image's file name, which is not known until the scene has its turn in the run.
   */
  private String keyOf(Image image) {
    return imageKeys.computeIfAbsent(image, added -> "image" + imageKeys.size());
  }

  private int setNumber(PlacedInstance part, TextureMap map, Image image, List<UvSet> uvSets) {
    Optional<UvSet> set = setOf(map, uvSets);
    if (set.isEmpty()) {
      String wanted =
          map.uvSetName.isEmpty()
              ? "map channel " + (map.uvChannel + 1)
              : "UV set `" + map.uvSetName + "`";
      report.warning(
          ExportCode.UV_SET_FALLBACK,
          "`"
              + image.name()
              + "` uses "
              + wanted
              + ", which `"
              + part.name()
              + "` lacks, so it uses set 0",
          uvSets.isEmpty() ? "the object has no UVs at all; unwrap it" : "");
    }
    return set.map(uvSets::indexOf).orElse(0);
  }

  private static Optional<UvSet> setOf(TextureMap map, List<UvSet> uvSets) {
    return uvSets.stream()
        .filter(
            set ->
                map.uvSetName.isEmpty()
                    ? set.channel() == map.uvChannel
                    : set.name().equals(map.uvSetName))
        .findFirst();
  }
}
