package ogx.scene.obj;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.FileNames;
import ogx.io.Refusal;
import ogx.scene.SceneFiles;
import ogx.scene.SceneMaterial;

/** The materials of all the MTL files that one OBJ file names. */
final class MaterialLibrary {
  private static final int MAX_LIBRARIES = 10_000;

  private final Path obj;
  private final Charset charset;
  private final Diagnostics diagnostics;
  private final Map<String, SceneMaterial> materials = new LinkedHashMap<>();
  private final Set<Path> loaded = new HashSet<>();
  private boolean incomplete;
  private int searches;

  MaterialLibrary(Path obj, Charset charset, Diagnostics diagnostics) {
    this.obj = obj;
    this.charset = charset;
    this.diagnostics = diagnostics;
  }

  /** Where no named library is found and one is needed, that of the OBJ's own name stands in. */
  void load(Map<String, Place> statements, boolean needed) throws IOException {
    Map<String, Place> missing = new LinkedHashMap<>();
    for (var statement : statements.entrySet()) {
      // A statement lists several files, or names one that has spaces.
      if (!load(statement.getKey())) {
        for (String name : statement.getKey().split("(?i)(?<=\\.mtl\"?)\\s+", -1)) {
          if (!load(name)) {
            missing.put(name, statement.getValue());
          }
        }
      }
    }
    String own = FileNames.stem(obj) + ".mtl";
    if (needed && loaded.isEmpty() && load(own)) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_GUESSED,
          Place.of(obj.toString()),
          "no `mtllib` names a file that exists, so `" + own + "` is used");
    } else if (needed) {
      incomplete = !missing.isEmpty();
      missing.forEach(
          (name, place) ->
              diagnostics.warning(
                  SceneCode.MISSING_MTL,
                  place,
                  "material library `" + name + "` was not found",
                  "put it beside the OBJ file"));
    }
  }

  private boolean load(String name) throws IOException {
    if (++searches > MAX_LIBRARIES) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          Place.of(obj.toString()),
          "the file names more than " + MAX_LIBRARIES + " material libraries");
    }
    Optional<Path> file = SceneFiles.find(obj, name.replace("\"", ""));
    if (file.isPresent() && loaded.add(file.get().toRealPath())) {
      for (SceneMaterial material : new MtlFile(obj, file.get(), charset, diagnostics).read()) {
        materials.putIfAbsent(material.name, material);
      }
    }
    return file.isPresent();
  }

  /** A material that nothing defines is plain, but keeps its name and so its own submesh. */
  SceneMaterial get(String name, Place use) {
    SceneMaterial material = materials.get(name);
    if (material != null) {
      return material;
    }
    // Blender writes these names for faces without a material.
    boolean none = name.isEmpty() || name.equals("(null)") || name.equals("None");
    if (!none && !incomplete) {
      diagnostics.warning(
          SceneCode.UNKNOWN_SCENE_MATERIAL,
          use,
          "no library defines material `" + name + "`, so it is plain grey");
    }
    return new SceneMaterial(none ? "" : name);
  }
}
