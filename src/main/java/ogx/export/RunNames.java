package ogx.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import ogx.diagnostic.code.RigCode;
import ogx.export.NameRegister.Claim;
import ogx.export.NameRegister.Kind;
import ogx.export.NameRegister.Request;
import ogx.export.base.Report;
import ogx.export.base.UniqueNames;
import ogx.export.surface.Image;
import ogx.export.surface.MaterialVariant;
import ogx.io.FileNames;
import ogx.io.Names;
import ogx.io.Sha256;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.Target;
import ogx.material.naming.MaterialNames;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.resource.References;
import ogx.resource.Resources;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonVersion;

/** Names the files and materials of one run, so that they all load as one resource group. */
final class RunNames {
  private final ExportOptions options;
  private final NameRegister register;
  private final List<String> stems;
  private final List<Path> sourceFolders = new ArrayList<>();
  private final Set<String> givenBack = new HashSet<>();
  private FolderContents folder = FolderContents.empty();

  RunNames(ExportOptions options, List<Path> scenes, NameRegister register) {
    this.options = options;
    this.register = register;
    UniqueNames expected = UniqueNames.ofFiles();
    stems = scenes.stream().map(scene -> expected.claim(options.nameFor(scene), "scene")).toList();
    stems.forEach(register::expectScene);
  }

  void avoidImagesIn(Path folder) {
    sourceFolders.add(folder);
  }

  void avoidNamesIn(Resources files, References references) {
    folder = new FolderContents(files, references, stems);
    folder.materialNames().forEach(name -> register.reserve(Kind.MATERIAL, name));
    for (String file : folder.fileNames()) {
      register.reserve(Kind.IMAGE, file);
      register.reserve(Kind.MESH, file.replaceFirst("\\.xml$", ""));
    }
  }

  Export name(
      String stem,
      SceneConversion.Result result,
      List<Path> sources,
      List<Claim> granted,
      Report report) {
    var claims = new SceneClaims(register, granted);
    String name = report.renamed("scene", stem, claims.own(Kind.SCENE, stem, "scene", ""));
    var earlier = new EarlierNames(folder, name, givenBack);
    List<String> files =
        result.meshes().stream()
            .map(unnamed -> meshFile(unnamed, name, earlier, claims, report))
            .toList();
    if (!options.perNode()) {
      // A later run with the same register may name meshes after objects, which must give way.
      files.forEach(file -> claims.own(Kind.MESH, FileNames.stem(Path.of(file)), name, ".mesh"));
    }
    earlier.ownScriptsOf(files);
    var script = new Script(earlier, claims, report);
    var meshes = new LinkedHashMap<String, Mesh>();
    var attachments = new LinkedHashMap<String, String>();
    String link = options.rig().skeletonLink().orElse(name + ".skeleton");
    for (SceneConversion.Unnamed unnamed : result.meshes()) {
      String file = files.get(meshes.size());
      unnamed.bone().ifPresent(bone -> attachments.put(file, bone));
      Mesh mesh = withMaterials(unnamed, script).withSkeletonLink(unnamed.skinned() ? link : null);
      meshes.put(file, mesh);
    }
    new MeshLinks(options.target(), report).link(result.meshes(), meshes);
    meshes.replaceAll((file, mesh) -> forTarget(mesh, report));
    attachments.forEach(
        (file, bone) ->
            report.note(RigCode.ATTACHMENT, "attach `" + file + "` to the bone `" + bone + "`"));
    String dotScene =
        !result.spots().isEmpty() || (options.perNode() && !meshes.isEmpty())
            ? DotScene.write(result.spots(), List.copyOf(meshes.keySet()), report)
            : null;
    List<Material> materials = List.copyOf(script.materials.values());
    return new Export(
        name,
        meshes,
        result.skeleton().map(this::forTarget).orElse(null),
        options.target() == Target.OGRE_NEXT
            ? MaterialScript.ofDatablocks(materials)
            : MaterialScript.of(materials),
        options.target() == Target.JME,
        script.images,
        dotScene,
        attachments,
        sources,
        claims.all(),
        options.output());
  }

  private String meshFile(
      SceneConversion.Unnamed mesh,
      String scene,
      EarlierNames earlier,
      SceneClaims claims,
      Report report) {
    String file;
    // The levels and colliders of a whole scene have names such as _LOD1.
    boolean follows = !options.perNode() && mesh.followsScene();
    String wanted = follows ? scene + mesh.name() : mesh.name();
    if (options.perNode()) {
      file =
          earlier
              .mesh(UniqueNames.ofFiles().claim(mesh.name(), scene, ".mesh"))
              .orElseGet(() -> claims.own(Kind.MESH, mesh.name(), scene, ".mesh"));
    } else if (!follows || !mesh.name().isEmpty()) {
      do {
        file = claims.own(Kind.PART, wanted, scene, "") + ".mesh";
      } while (folder.fileNames().contains(FolderContents.lower(file))
          && earlier.mesh(file).isEmpty());
    } else {
      return scene + ".mesh";
    }
    report.renamed("mesh", wanted, file.substring(0, file.length() - ".mesh".length()));
    return file;
  }

  private static Mesh withMaterials(SceneConversion.Unnamed unnamed, Script script) {
    UniqueNames names = UniqueNames.ofItems();
    var subMeshes = new ArrayList<SubMesh>();
    var table = new ArrayList<SubMeshName>();
    for (SubMesh subMesh : unnamed.mesh().subMeshes()) {
      String material =
          script.nameOf(
              unnamed.surfaces().get(subMeshes.size()), unnamed.mesh().geometryOf(subMesh));
      String wanted = unnamed.formerNames().get(subMeshes.size()).orElse(material);
      if (!wanted.isEmpty()) {
        table.add(new SubMeshName(subMeshes.size(), names.claim(wanted, "submesh")));
      }
      subMeshes.add(subMesh.withMaterial(material));
    }
    return unnamed.mesh().withSubMeshes(subMeshes).withSubMeshNames(table);
  }

  private Mesh forTarget(Mesh mesh, Report report) {
    return switch (options.target()) {
      case OGRE_1_7 -> mesh.withStorage(mesh.storage().withVersion(MeshVersion.V1_41));
      case OGRE_1_8 -> mesh.withStorage(mesh.storage().withVersion(MeshVersion.V1_8));
      case OGRE_NEXT -> NextMeshes.fit(mesh, report);
      default -> mesh;
    };
  }

  private Skeleton forTarget(Skeleton skeleton) {
    return options.target() == Target.OGRE_1_7
        ? skeleton.withStorage(skeleton.storage().withVersion(SkeletonVersion.V1_10))
        : skeleton;
  }

  /** The materials and images that one scene adds to the run. */
  private final class Script {
    final Map<String, Material> materials = new LinkedHashMap<>();
    final Map<String, ByteBuffer> images = new LinkedHashMap<>();
    private final IdentityHashMap<MaterialVariant, String> named = new IdentityHashMap<>();
    private final IdentityHashMap<Image, String> files = new IdentityHashMap<>();
    private final EarlierNames earlier;
    private final SceneClaims claims;
    private final Report report;

    Script(EarlierNames earlier, SceneClaims claims, Report report) {
      this.claims = claims;
      this.earlier = earlier;
      this.report = report;
    }

    String nameOf(MaterialVariant surface, Geometry vertices) {
      return named.computeIfAbsent(
          surface.drawableOn(vertices, options.target(), report), this::define);
    }

    private String define(MaterialVariant surface) {
      Material material =
          surface.material(options.target(), image -> files.computeIfAbsent(image, this::addImage));
      String wanted = options.materialPrefix() + surface.name();
      String clean = MaterialNames.clean(wanted);
      Claim claim =
          claims.shared(
              new Request(
                  Kind.MATERIAL,
                  clean,
                  "",
                  Sha256.hex(Names.encode(material.withName(clean).toString()))),
              () -> earlier.material(clean, material, options.output().keptMaterials()),
              any -> true);
      String name = claim.name();
      MaterialNames.noteRename(wanted, name, report.place(), report.diagnostics());
      // Ogre refuses a second definition, and jMonkeyEngine reads only a model's own script.
      if ((!earlier.isDefinedElsewhere(name) && claim.isFirst())
          || options.target() == Target.JME) {
        materials.put(name, material.withName(name));
      }
      return name;
    }

    private String addImage(Image image) {
      // jMonkeyEngine takes no quotes around a name.
      String stem = options.target() == Target.JME ? image.stem().replace(' ', '_') : image.stem();
      ByteBuffer content = image.content();
      if (content == null) {
        return report.renamed(
            "image", image.name(), UniqueNames.ofFiles().claim(stem, "image", image.ending()));
      }
      ByteBuffer digest = FolderContents.digest(content);
      byte[] bytes = new byte[digest.remaining()];
      digest.get(0, bytes);
      String plain = UniqueNames.ofFiles().claim(stem, "image", image.ending());
      Claim claim =
          claims.shared(
              new Request(
                  Kind.IMAGE,
                  stem.isEmpty() ? "image" : stem,
                  image.ending(),
                  HexFormat.of().formatHex(bytes) + image.name().toLowerCase(Locale.ROOT)),
              // Among an artist's own files, no image is known to be a mere copy.
              () -> earlier.image(plain, digest, sourceFolders.isEmpty()),
              free -> !wouldReplaceSource(free, content));
      if (claim.isFirst()) {
        images.put(claim.name(), content);
      }
      return report.renamed("image", image.name(), claim.name());
    }
  }

  private boolean wouldReplaceSource(String file, ByteBuffer content) {
    for (Path folder : sourceFolders) {
      Path there = folder.resolve(file);
      try {
        if (Files.exists(there)
            && (Files.size(there) != content.remaining()
                || !ByteBuffer.wrap(Files.readAllBytes(there)).equals(content))) {
          return true;
        }
      } catch (IOException e) {
        // What cannot be compared must not be replaced.
        return true;
      }
    }
    return false;
  }
}
