package ogx.check.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import ogx.check.lint.AssetReading.Model;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.FileCode;
import ogx.io.IoReasons;
import ogx.io.Refusal;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.material.Target;
import ogx.material.script.ScriptFiles;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.scene.dotscene.SceneDocument;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;

/** Reads a file of any kind, and hands it to the rules of that kind. It is thread-safe. */
public final class FileLint {
  private static final List<String> ASSET_ENDINGS =
      List.of(".mesh", ".skeleton", ".mesh.xml", ".skeleton.xml");

  /** What one file is held to. */
  public record Demands(
      Optional<Target> target,
      OptionalLong triangles,
      OptionalLong bones,
      OptionalLong imageSize) {}

  private final ResourceGroup group;
  private final XmlOptions options;
  private final Silences silences;
  private final Optional<AssetReading> assets =
      ServiceLoader.load(AssetReading.class, FileLint.class.getClassLoader()).findFirst();
  private final Map<Resource, SoftReference<Optional<Skeleton>>> skeletons =
      new ConcurrentHashMap<>();

  public FileLint(Resources resources, XmlOptions options) {
    this.group = new ResourceGroup(resources, options.encoding().orElse(UTF_8));
    this.options = options;
    this.silences = new Silences(group);
  }

  public ResourceGroup group() {
    return group;
  }

  /** Returns whether a file name is that of something which is checked. */
  public static boolean reads(String name) {
    return isAsset(name)
        || ScriptFiles.isScriptOrJson(name)
        || SceneDocument.isScene(name)
        || isImage(name);
  }

  public static boolean isImage(String name) {
    return ImageLint.isImage(name);
  }

  private static boolean isAsset(String name) {
    return ASSET_ENDINGS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Returns whether a comment in a script silences a finding. */
  public boolean isSilenced(Diagnostic finding) {
    return silences.cover(finding);
  }

  /** Checks a file. One of an unknown ending is taken for a mesh or skeleton. */
  public void check(Resource file, Demands demands, Diagnostics diagnostics) {
    try {
      if (ScriptFiles.isAnyScript(file.name())) {
        ScriptLint.check(group.script(file), group, demands.target, diagnostics);
      } else if (ScriptFiles.isJson(file.name())) {
        new DatablockLint(group, demands.target, diagnostics).file(file);
      } else if (SceneDocument.isScene(file.name())) {
        SceneDocument.read(file, options.encoding().orElse(UTF_8), diagnostics)
            .ifPresent(scene -> SceneLint.check(scene, file, group, diagnostics));
      } else if (isImage(file.name())) {
        image(file, demands, diagnostics);
      } else {
        asset(file, demands, diagnostics);
      }
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
    } catch (IOException e) {
      diagnostics.error(
          FileCode.CANNOT_READ, Place.of(file.toString()), "cannot read it: " + IoReasons.of(e));
    }
  }

  private void image(Resource file, Demands demands, Diagnostics diagnostics) throws IOException {
    // Asking for its length throws if it is not there.
    if (file.size() >= 0 && !group.usesTexture(file.name())) {
      group.files().images().checkUnused(file, diagnostics);
    }
    if (demands.imageSize.isPresent()) {
      group
          .files()
          .images()
          .size(file)
          .map(size -> Math.max(size.width(), size.height()))
          .ifPresent(
              side -> budget(file, side, "pixels on a side", demands.imageSize, diagnostics));
    }
  }

  private void asset(Resource file, Demands demands, Diagnostics diagnostics) throws IOException {
    Model model = read(file, diagnostics).orElse(null);
    if (model == null) {
      return;
    }
    model
        .mesh()
        .ifPresent(
            mesh ->
                check(
                    mesh,
                    skeletonOf(mesh, file, model.places(), diagnostics),
                    file,
                    model.places(),
                    demands,
                    diagnostics));
    model
        .skeleton()
        .ifPresent(skeleton -> check(skeleton, file, model.places(), demands, diagnostics));
    String name = file.name();
    if (!GroupFiles.isXml(file.path())) {
      group.files().requireOwnName(file, diagnostics);
      Optional<Resource> xml = group.files().beside(file, name + ".xml");
      // If both are checked, the XML's turn compares them: a binary is far quicker to read again.
      if (xml.isPresent() && !group.isNamed(xml.get())) {
        compare(file, Optional.of(model), xml.get(), readQuietly(xml.get()), diagnostics);
      }
      return;
    }
    Optional<Resource> binary = group.files().beside(file, name.substring(0, name.length() - 4));
    if (binary.isEmpty()) {
      group.files().requireOwnName(file, diagnostics);
    } else {
      compare(binary.get(), readQuietly(binary.get()), file, Optional.of(model), diagnostics);
    }
  }

  public void check(
      Mesh mesh,
      Optional<Skeleton> skeleton,
      Resource file,
      SourcePlaces places,
      Demands demands,
      Diagnostics diagnostics) {
    new MeshLint(file, mesh, places, diagnostics).check(group, skeleton, demands.target);
    if (demands.triangles.isPresent()) {
      long triangles =
          mesh.subMeshes().stream().mapToLong(part -> mesh.trianglesOf(part).length / 3).sum();
      budget(file, triangles, "triangles", demands.triangles, diagnostics);
    }
  }

  public void check(
      Skeleton skeleton,
      Resource file,
      SourcePlaces places,
      Demands demands,
      Diagnostics diagnostics) {
    new SkeletonLint(file, skeleton, places, diagnostics).check(group, demands.target);
    budget(file, skeleton.bones().size(), "bones", demands.bones, diagnostics);
  }

  private static void budget(
      Resource file, long count, String unit, OptionalLong most, Diagnostics diagnostics) {
    if (count > most.orElse(Long.MAX_VALUE)) {
      diagnostics.error(
          CheckCode.OVER_BUDGET,
          Place.of(file.toString()),
          "`"
              + file.name()
              + "` has "
              + count
              + " "
              + unit
              + ", and its budget is "
              + most.getAsLong());
    }
  }

  private void compare(
      Resource binary,
      Optional<Model> compiled,
      Resource xml,
      Optional<Model> source,
      Diagnostics diagnostics) {
    if (compiled.isPresent() && source.isPresent()) {
      assets
          .orElseThrow()
          .difference(compiled.get(), source.get())
          .ifPresent(
              difference ->
                  diagnostics.warning(
                      CheckCode.STALE_BINARY,
                      Place.of(binary.toString()),
                      "`" + binary.name() + "` and `" + xml.name() + "` differ: " + difference,
                      "`ogx diff` shows all of it; `ogx convert` on the right one renews the other"));
    }
  }

  private Optional<Skeleton> skeletonOf(
      Mesh mesh, Resource from, SourcePlaces places, Diagnostics diagnostics) {
    Resource file =
        mesh.skeletonLink().flatMap(link -> group.resources().findAsset(link, from)).orElse(null);
    if (file == null) {
      return Optional.empty();
    }
    Optional<Skeleton> skeleton =
        Stream.ofNullable(skeletons.get(file))
            .flatMap(kept -> Stream.ofNullable(kept.get()))
            .findFirst()
            .orElseGet(() -> readQuietly(file).flatMap(Model::skeleton));
    skeletons.put(file, new SoftReference<>(skeleton));
    if (skeleton.isEmpty()) {
      diagnostics.error(
          CheckCode.MISSING_SKELETON,
          places.of(Part.SKELETON_LINK, 0),
          "`" + file.name() + "` cannot be read as a skeleton",
          "check " + file + " for the reason");
    }
    return skeleton;
  }

  /** Reads a related file, whose own faults are reported when it is checked itself. */
  private Optional<Model> readQuietly(Resource file) {
    try {
      return read(file, new Diagnostics());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private Optional<Model> read(Resource file, Diagnostics diagnostics) throws IOException {
    if (assets.isEmpty()) {
      diagnostics.error(
          FileCode.UNKNOWN_FORMAT,
          Place.of(file.toString()),
          "the files of meshes and skeletons are read only with the module ogx.converter",
          "add that module, or check the model");
      return Optional.empty();
    }
    return assets.get().read(file, options, diagnostics);
  }
}
