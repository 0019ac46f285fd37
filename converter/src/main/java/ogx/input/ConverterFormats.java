package ogx.input;

import java.util.Optional;
import ogx.input.assimp.AssimpReader;
import ogx.input.gltf.GltfReader;
import ogx.scene.SceneFormats;
import ogx.scene.SceneReader;

/** glTF, and the formats that Assimp reads. */
public final class ConverterFormats implements SceneFormats {
  public ConverterFormats() {}

  @Override
  public Optional<SceneReader> readerFor(String ending) {
    if (ending.equals("gltf") || ending.equals("glb")) {
      return Optional.of(new GltfReader());
    }
    return AssimpReader.endings().contains(ending)
        ? Optional.of(new AssimpReader())
        : Optional.empty();
  }
}
