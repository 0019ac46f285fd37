package ogx.export;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.script.ScriptFiles;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.skeleton.Skeleton;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one scene became. Its parts refer to one another by the file names given here.
 *
 * <p>A material or image that an earlier scene of the same {@link Exporter} already has is referred
 * to, and not repeated.
 */
public final class Export {
  private final String name;
  private final Map<String, Mesh> meshes;
  private final @Nullable Skeleton skeleton;
  private final MaterialScript materials;
  private final boolean scriptPerMesh;
  private final Map<String, ByteBuffer> images;
  private final @Nullable String dotScene;
  private final Map<String, String> attachments;
  private final List<Path> sources;
  private final List<NameRegister.Claim> claims;
  private final OutputOptions output;

  Export(
      String name,
      Map<String, Mesh> meshes,
      @Nullable Skeleton skeleton,
      MaterialScript materials,
      boolean scriptPerMesh,
      Map<String, ByteBuffer> images,
      @Nullable String dotScene,
      Map<String, String> attachments,
      List<Path> sources,
      List<NameRegister.Claim> claims,
      OutputOptions output) {
    this.name = name;
    this.meshes = Collections.unmodifiableMap(meshes);
    this.skeleton = skeleton;
    this.materials = materials;
    this.scriptPerMesh = scriptPerMesh;
    this.images = images;
    this.dotScene = dotScene;
    this.attachments = Collections.unmodifiableMap(attachments);
    this.sources = sources;
    this.claims = claims;
    this.output = output;
  }

  /** Returns the name of its files without their endings, such as {@code crate}. */
  public String name() {
    return name;
  }

  /**
   * Returns the first mesh, which is the whole scene unless {@link ExportOptions#perNode()} is set.
   * Any others are then its levels of detail, its colliders and its attachments.
   *
   * @throws java.util.NoSuchElementException if the file holds only animation
   */
  public Mesh mesh() {
    return meshes.values().iterator().next();
  }

  /**
   * Returns each mesh under its file name, such as {@code crate.mesh}. Only a file of nothing but
   * animation, or a level of nothing but lights and the like, has none.
   */
  public Map<String, Mesh> meshes() {
    return meshes;
  }

  /**
   * Returns the skeleton, which meshes link to as {@code NAME.skeleton}. There is none if they link
   * to {@link RigOptions#skeleton()}.
   */
  public Optional<Skeleton> skeleton() {
    return Optional.ofNullable(skeleton);
  }

  /**
   * Returns the content of {@code NAME.material}, or for Ogre-Next of {@code NAME.material.json}.
   */
  public MaterialScript materials() {
    return materials;
  }

  /**
   * Returns each script to write, under its file name: {@link #materials()}, and for jMonkeyEngine,
   * which reads only the script that is named after a mesh, one for each mesh.
   */
  public Map<String, MaterialScript> scripts() {
    var scripts = new LinkedHashMap<String, MaterialScript>();
    if (!meshes.isEmpty()) {
      scripts.put(name + (materials.isJson() ? ScriptFiles.JSON_ENDING : ".material"), materials);
    }
    if (scriptPerMesh) {
      Map<String, Material> byName =
          materials.materials().stream()
              .collect(Collectors.toMap(Material::name, material -> material));
      meshes.forEach(
          (file, mesh) ->
              scripts.putIfAbsent(
                  file.replaceFirst("\\.mesh$", ".material"),
                  MaterialScript.of(
                      mesh.subMeshes().stream()
                          .map(SubMesh::material)
                          .distinct()
                          .map(byName::get)
                          .toList())));
    }
    return Collections.unmodifiableMap(scripts);
  }

  /** Returns the bytes of each image that was found, read-only, under its file name. */
  public Map<String, ByteBuffer> images() {
    var views = new LinkedHashMap<String, ByteBuffer>();
    images.forEach((file, content) -> views.put(file, content.asReadOnlyBuffer()));
    return Collections.unmodifiableMap(views);
  }

  /**
   * Returns the text of {@code NAME.scene}, which places the meshes if there is one for each node.
   */
  public Optional<String> dotScene() {
    return Optional.ofNullable(dotScene);
  }

  /** Returns the bone to attach each attachment to, by the file name of its mesh. */
  public Map<String, String> attachments() {
    return attachments;
  }

  /**
   * Returns the scene's file, then those whose takes were added, then the skeleton it is bound to.
   */
  public List<Path> sources() {
    return sources;
  }

  /** Returns the names that it took in its run, in order. */
  public List<NameRegister.Claim> claims() {
    return claims;
  }

  /** Returns the options that say which of its files a folder gets. */
  public OutputOptions output() {
    return output;
  }

  /** Returns its name and the names of its meshes. */
  @Override
  public String toString() {
    return name + " " + meshes.keySet();
  }
}
