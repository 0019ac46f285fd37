package ogx.output.base;

import ogx.appearance.Appearance;
import ogx.appearance.ImageLayer;
import ogx.appearance.ScriptAppearance;
import ogx.mesh.SubMesh;

/** The name of a submesh's material, and how it looks there. */
public record SubMeshLook(String name, Appearance<String> appearance) {
  public static SubMeshLook of(SubMesh subMesh, Companions companions) {
    return new SubMeshLook(
        subMesh.material(),
        companions
            .material(subMesh.material())
            .map(
                material ->
                    ScriptAppearance.of(material, subMesh.textureAliases(), companions::lost))
            .orElse(ScriptAppearance.UNDEFINED));
  }

  /** Names one of its images in a message. */
  public String describe(ImageLayer<String> layer) {
    return "the image `" + layer.image() + "` of the material `" + name + "`";
  }
}
