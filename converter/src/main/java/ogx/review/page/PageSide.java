package ogx.review.page;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ogx.appearance.Appearance;
import ogx.appearance.ColourSpace;
import ogx.appearance.ImageLayer;
import ogx.appearance.ScriptAppearance;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.IoReasons;
import ogx.material.Material;
import ogx.material.script.ScriptFiles;
import ogx.mesh.TextureAlias;
import ogx.project.Project;
import ogx.resource.Mention;
import ogx.resource.References;
import ogx.resource.Resource;
import org.jspecify.annotations.Nullable;

/** One version of a project, with the questions that a page asks of it. */
final class PageSide {
  /** How a material looks, and the file from which its images are found. */
  record Defined(Appearance<String> appearance, Resource script) {}

  private record Reading(Optional<Asset> asset, Diagnostics problems) {}

  private final Project project;
  private final Map<Resource, Reading> assets = new HashMap<>();
  private final Map<Resource, Map<String, Material>> scripts = new HashMap<>();
  private @Nullable Map<Resource, Set<String>> materialsByImage;

  PageSide(Project project) {
    this.project = project;
  }

  Project project() {
    return project;
  }

  Optional<Asset> asset(Resource file) {
    return assets.computeIfAbsent(file, this::read).asset();
  }

  boolean hasRead(Resource file) {
    return assets.containsKey(file);
  }

  /** Returns what was reported while a mesh or skeleton was read. */
  Diagnostics problemsOf(Resource file) {
    return assets.computeIfAbsent(file, this::read).problems();
  }

  private Reading read(Resource file) {
    var problems = new Diagnostics();
    try {
      return new Reading(Asset.read(file, project.options(), problems), problems);
    } catch (IOException e) {
      problems.error(
          FileCode.CANNOT_READ, Place.of(file.toString()), "cannot read it: " + IoReasons.of(e));
      return new Reading(Optional.empty(), problems);
    }
  }

  static boolean holdsMaterials(String fileName) {
    return ScriptFiles.isScriptOrJson(fileName);
  }

  /** Returns the names of the materials that a file defines, in its order. */
  List<String> materialsIn(Resource file) {
    return List.copyOf(script(file).keySet());
  }

  private Map<String, Material> script(Resource file) {
    return scripts.computeIfAbsent(
        file,
        unused -> {
          var byName = new LinkedHashMap<String, Material>();
          try {
            if (holdsMaterials(file.name())) {
              project
                  .script(file, new Diagnostics())
                  .materials()
                  .forEach(material -> byName.putIfAbsent(material.name(), material));
            }
          } catch (IOException e) {
            // Its materials are then reported as not found.
            byName.clear();
          }
          return byName;
        });
  }

  /** Returns a material as one file defines it. */
  Optional<Defined> definedIn(Resource script, String name, List<TextureAlias> aliases) {
    return Optional.ofNullable(script(script).get(name))
        .map(material -> new Defined(appearance(material, aliases), script));
  }

  /** Ogre-Next computes in linear light, and takes a mesh's colours to be linear too. */
  private static Appearance<String> appearance(Material material, List<TextureAlias> aliases) {
    Appearance<String> look = ScriptAppearance.of(material, aliases, loss -> {});
    return material.datablock().isPresent() ? look.in(ColourSpace.LINEAR) : look;
  }

  /** Returns the material that a file means by a name. */
  Optional<Defined> material(String name, List<TextureAlias> aliases, Resource from) {
    return project.scriptOf(name, from).flatMap(script -> definedIn(script, name, aliases));
  }

  /** Returns the materials that draw an image. */
  Set<String> materialsShowing(Resource image) {
    if (materialsByImage == null) {
      var index = new HashMap<Resource, Set<String>>();
      for (Resource file : project.resources().all()) {
        for (String name : materialsIn(file)) {
          for (ImageLayer<String> layer :
              definedIn(file, name, List.of()).orElseThrow().appearance().layers()) {
            project
                .resources()
                .find(layer.image(), file)
                .ifPresent(it -> index.computeIfAbsent(it, any -> new LinkedHashSet<>()).add(name));
          }
        }
      }
      materialsByImage = index;
    }
    return materialsByImage.getOrDefault(image, Set.of());
  }

  /** Returns the meshes that name any of some materials. */
  List<Resource> meshesWith(Set<String> materials) {
    References references = project.references();
    return meshesAmong(
        materials.stream()
            .flatMap(name -> references.uses(Mention.Kind.MATERIAL, name).stream())
            .map(references::fileOf));
  }

  /** Returns the meshes of a skeleton, or else those of the skeletons that borrow from it. */
  List<Resource> meshesOn(Resource skeleton) {
    List<Resource> own = meshesAmong(usersOf(skeleton));
    return own.isEmpty() ? meshesAmong(usersOf(skeleton).flatMap(this::usersOf)) : own;
  }

  private Stream<Resource> usersOf(Resource skeleton) {
    References references = project.references();
    return references.usesOf(Mention.Kind.SKELETON, skeleton).stream().map(references::fileOf);
  }

  /** A mesh that is there as XML and as a binary is one model. */
  private static List<Resource> meshesAmong(Stream<Resource> files) {
    var seen = new HashSet<String>();
    var meshes = new ArrayList<Resource>();
    for (Resource file : files.toList()) {
      if (AssetKind.byName(file.name()).filter(AssetKind::isMesh).isPresent()
          && seen.add(file.toString().replaceFirst("(?i)\\.xml$", ""))) {
        meshes.add(file);
      }
    }
    return meshes;
  }

  /** Returns this side's file at the place of another side's, from which to look names up. */
  Resource twinOf(Resource file) {
    List<Resource> namesakes = project.resources().findAll(file.name());
    return namesakes.contains(file)
        ? file
        : namesakes.stream()
            .filter(twin -> twin.relative().equals(file.relative()))
            .findFirst()
            .orElse(file);
  }
}
