package ogx.scene.collada;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.scene.SceneMaterial;

/** Finds the material that an instance binds to each part of a geometry. */
final class ColladaMaterials {
  /** A material differs with the UV channel that each of its textures is bound to. */
  private record Variant(ColladaElement material, Map<String, Integer> channels) {}

  private static final Pattern LAST_DIGITS = Pattern.compile("\\d{1,4}$");

  private final ColladaDocument document;
  private final Function<String, Optional<byte[]>> packedImages;
  private final Map<ColladaElement, ColladaEffect> effects = new HashMap<>();
  private final Map<Variant, SceneMaterial> made = new HashMap<>();
  private final SceneMaterial plain = new SceneMaterial("");

  ColladaMaterials(ColladaDocument document, Function<String, Optional<byte[]>> packedImages) {
    this.document = document;
    this.packedImages = packedImages;
  }

  /** Returns the materials by material id. */
  List<SceneMaterial> of(ColladaElement instance, ColladaGeometry geometry) {
    Map<String, ColladaElement> bindings = new LinkedHashMap<>();
    instance
        .descendants("instance_material")
        .forEach(binding -> bindings.putIfAbsent(binding.get("symbol"), binding));
    ColladaElement first =
        bindings.values().stream()
            .filter(binding -> document.find("material", binding.get("target")).exists())
            .findFirst()
            .orElse(ColladaElement.ABSENT);
    document.spend(geometry.parts.size(), instance);
    List<SceneMaterial> materials = new ArrayList<>();
    for (ColladaGeometry.Part part : geometry.parts.keySet()) {
      ColladaElement binding = bindings.getOrDefault(part.symbol(), first);
      // Where there is one material, exporters are careless about its symbol.
      if (binding.exists() && bindings.size() > 1 && !bindings.containsKey(part.symbol())) {
        document.guessed(
            instance, "faces that no material is bound to take `" + first.get("symbol") + "`");
      }
      ColladaElement material =
          binding.exists()
              ? document.follow(binding, "target", "material")
              : document.find("material", part.symbol());
      materials.add(material.exists() ? variant(material, binding, part) : plain);
    }
    return materials;
  }

  private SceneMaterial variant(
      ColladaElement material, ColladaElement binding, ColladaGeometry.Part part) {
    ColladaEffect effect =
        effects.computeIfAbsent(
            material, unused -> new ColladaEffect(document, material, packedImages));
    Map<String, Integer> channels = new HashMap<>();
    for (String name : effect.uvNames()) {
      document.spend(1L + binding.children.size(), binding);
      channels.put(name, Math.max(0, part.uvSets().indexOf(uvSet(name, binding))));
    }
    return made.computeIfAbsent(new Variant(material, channels), unused -> effect.build(channels));
  }

  /** Returns the number of the set that a name is bound to. An unbound CHANNEL2 means set 2. */
  private int uvSet(String name, ColladaElement binding) {
    for (ColladaElement input : binding.children("bind_vertex_input")) {
      if (input.get("semantic").equals(name)) {
        return (int) document.number(input, "input_set", 0);
      }
    }
    Matcher digits = LAST_DIGITS.matcher(name);
    return digits.find() ? Integer.parseInt(digits.group()) : -1;
  }
}
