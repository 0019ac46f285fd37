package ogx.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.io.IoReasons;
import ogx.io.Nearest;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.script.ScriptFiles;
import ogx.mesh.Mesh;
import ogx.resource.References;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a mesh refers to. Scripts and skeletons are read once however many meshes use them, so
 * make one for a whole run. It is thread-safe.
 *
 * <pre>{@code
 * Project project = Project.of(Resources.open(List.of(Path.of("media")), diagnostics));
 * Optional<Material> wood = project.material("Wood", Resource.of(Path.of("media/crate.mesh")));
 * }</pre>
 */
public final class Project {
  private final Resources resources;
  private final XmlOptions options;
  private final References references;
  private final Map<Resource, SoftReference<ReadSkeleton>> skeletons = new ConcurrentHashMap<>();
  private @Nullable Map<String, Nearest<Defined>> materials;

  private record ReadSkeleton(Optional<Skeleton> skeleton, Diagnostics findings) {}

  private record Defined(Resource script, Material material) {}

  private Project(Resources resources, XmlOptions options) {
    this.resources = resources;
    this.options = options;
    this.references = References.of(resources, new MentionReader(resources, options));
  }

  public static Project of(Resources resources) {
    return of(resources, XmlOptions.defaults());
  }

  /** Returns a project whose XML and scripts are read in the encoding of the options. */
  public static Project of(Resources resources, XmlOptions options) {
    return new Project(resources, options);
  }

  public Resources resources() {
    return resources;
  }

  public XmlOptions options() {
    return options;
  }

  /** Returns who defines and who uses each name. */
  public References references() {
    return references;
  }

  /** Reads a mesh in either form. The result is empty if an error was reported. */
  public Optional<Mesh> mesh(Resource file, Diagnostics diagnostics) throws IOException {
    Optional<Asset> asset = Asset.read(file, options, diagnostics);
    if (asset.flatMap(Asset::skeleton).isPresent()) {
      diagnostics.error(
          FileCode.UNKNOWN_FORMAT, Place.of(file.toString()), "this is a skeleton, not a mesh");
    }
    return asset.flatMap(Asset::mesh);
  }

  /** Reads a skeleton in either form. The result is empty if an error was reported. */
  public Optional<Skeleton> skeleton(Resource file, Diagnostics diagnostics) {
    SoftReference<ReadSkeleton> kept = skeletons.get(file);
    ReadSkeleton read = kept == null ? null : kept.get();
    if (read == null) {
      read = readSkeleton(file);
      skeletons.put(file, new SoftReference<>(read));
    }
    read.findings.all().forEach(diagnostics::add);
    return read.skeleton;
  }

  private ReadSkeleton readSkeleton(Resource file) {
    var findings = new Diagnostics();
    Place place = Place.of(file.toString());
    try {
      Optional<Asset> asset = Asset.read(file, options, findings);
      if (asset.flatMap(Asset::mesh).isPresent()) {
        findings.error(FileCode.UNKNOWN_FORMAT, place, "this is a mesh, not a skeleton");
      }
      return new ReadSkeleton(asset.flatMap(Asset::skeleton), findings);
    } catch (IOException e) {
      findings.error(FileCode.CANNOT_READ, place, "cannot read it: " + IoReasons.of(e));
      return new ReadSkeleton(Optional.empty(), findings);
    }
  }

  /** Returns the skeleton that a mesh links to, if it can be found and read. */
  public Optional<Skeleton> skeletonOf(Mesh mesh, Resource from) {
    return mesh.skeletonLink()
        .flatMap(link -> resources.findAsset(link, from))
        .flatMap(file -> skeleton(file, new Diagnostics()));
  }

  /** Resolves a script as far as it can be read. Ask the diagnostics whether it is whole. */
  public MaterialScript script(Resource file, Diagnostics diagnostics) throws IOException {
    return MaterialScript.resolve(file, resources, options.encoding().orElse(UTF_8), diagnostics);
  }

  /** Returns the material that a file means by a name, which of several is the nearest. */
  public Optional<Material> material(String name, Resource from) {
    return defined(name, from).map(Defined::material);
  }

  /** Returns the script that holds that material. Its images are looked up from there. */
  public Optional<Resource> scriptOf(String material, Resource from) {
    return defined(material, from).map(Defined::script);
  }

  private Optional<Defined> defined(String name, Resource from) {
    return Optional.ofNullable(materials().get(name))
        .map(namesakes -> namesakes.to(from.path(), from.group()).get(0));
  }

  private synchronized Map<String, Nearest<Defined>> materials() {
    if (materials == null) {
      var byName = new HashMap<String, List<Defined>>();
      for (Resource file : resources.all()) {
        for (Material material : materialsIn(file)) {
          byName
              .computeIfAbsent(material.name(), unused -> new ArrayList<>())
              .add(new Defined(file, material));
        }
      }
      var index = new HashMap<String, Nearest<Defined>>();
      byName.forEach(
          (name, all) ->
              index.put(
                  name, new Nearest<>(all, one -> one.script.path(), one -> one.script.group())));
      materials = index;
    }
    return materials;
  }

  /**
   * A script's own faults are for {@code check}: most concern other materials, and Ogre goes on.
   */
  private List<Material> materialsIn(Resource file) {
    try {
      return ScriptFiles.isScriptOrJson(file.name())
          ? MaterialScript.resolve(file, resources, UTF_8, new Diagnostics()).materials()
          : List.of();
    } catch (IOException e) {
      return List.of();
    }
  }
}
