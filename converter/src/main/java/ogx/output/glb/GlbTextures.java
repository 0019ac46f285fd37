package ogx.output.glb;

import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import ogx.appearance.UvMapping;
import ogx.image.Images;
import ogx.image.Pixels;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.output.base.Companions;
import ogx.output.json.Json;
import ogx.resource.Resource;

/** Embeds images in a glTF, each once, and places them on its materials. */
final class GlbTextures {
  private final Glb glb;
  private final Companions companions;
  private final List<Image> images = new ArrayList<>();
  private final List<Sampler> samplers = new ArrayList<>();
  private final List<Texture> textures = new ArrayList<>();
  private final Map<Object, Optional<Integer>> imageOf = new HashMap<>();
  private final Map<List<Integer>, Integer> samplerOf = new HashMap<>();
  private final Map<List<Integer>, Integer> textureOf = new HashMap<>();

  GlbTextures(Glb glb, Companions companions) {
    this.glb = glb;
    this.companions = companions;
  }

  /** Returns the index of a file's image, unless it is unusable, which is reported. */
  Optional<Integer> image(Resource file) {
    return imageOf.computeIfAbsent(
        file,
        unused -> {
          try {
            return Optional.of(add(stem(file), Images.forWeb(file.name(), Images.bytesOf(file))));
          } catch (IOException e) {
            companions.unusable(file, String.valueOf(e.getMessage()));
            return Optional.empty();
          }
        });
  }

  /**
   * Returns the index of an image that is made from others.
   *
   * @param recipe is equal for images that are made alike
   */
  Optional<Integer> derived(Object recipe, String name, Supplier<Optional<Pixels>> work) {
    return imageOf.computeIfAbsent(
        recipe,
        unused ->
            work.get().map(pixels -> add(name, new Images.WebImage("image/png", pixels.png()))));
  }

  static String stem(Resource file) {
    return file.name().replaceFirst("\\.[^.]*$", "");
  }

  private int add(String name, Images.WebImage content) {
    var image = new Image();
    image.setName(name);
    image.setMimeType(content.mediaType());
    image.setBufferView(glb.view(content.bytes()));
    return Glb.append(images, image);
  }

  /** Makes a reference show an image, by a mapping whose set is one of the glTF's. */
  <T extends TextureInfo> T place(T reference, int image, UvMapping mapping) {
    int sampler =
        samplerOf.computeIfAbsent(
            List.of(wrap(mapping.wrapU()), wrap(mapping.wrapV())),
            modes -> {
              var made = new Sampler();
              made.setWrapS(modes.get(0));
              made.setWrapT(modes.get(1));
              return Glb.append(samplers, made);
            });
    reference.setIndex(
        textureOf.computeIfAbsent(
            List.of(image, sampler),
            unused -> {
              var made = new Texture();
              made.setSource(image);
              made.setSampler(sampler);
              return Glb.append(textures, made);
            }));
    reference.setTexCoord(mapping.set());
    if (mapping.isTransformed()) {
      addTransform(mapping.transform(), images.get(image).getName(), reference);
    }
    return reference;
  }

  /** glTF scales, turns clockwise as seen with V pointing up, and shifts. */
  private void addTransform(UvTransform map, String image, TextureInfo reference) {
    double angle = StrictMath.atan2(-map.vu(), map.uu());
    double sin = StrictMath.sin(angle);
    double cos = StrictMath.cos(angle);
    double scaleV = map.uv() * sin + map.vv() * cos;
    if (Math.abs(map.uv() * cos - map.vv() * sin) > 1e-4 * Math.abs(scaleV)) {
      companions.lost("the shear of the texture `" + image + "` is left out");
    }
    glb.extend(
        reference,
        "KHR_texture_transform",
        Json.object()
            .putPOJO("offset", new float[] {map.uOffset(), map.vOffset()})
            .put("rotation", (float) angle + 0f)
            .putPOJO(
                "scale",
                new float[] {(float) StrictMath.hypot(map.uu(), map.vu()), (float) scaleV}));
  }

  /** Puts the lists into the file. glTF allows no empty one. */
  void finish() {
    if (!images.isEmpty()) {
      glb.root.setImages(images);
      glb.root.setSamplers(samplers);
      glb.root.setTextures(textures);
    }
  }

  private static int wrap(TextureUnit.AddressMode mode) {
    return switch (mode) {
      case WRAP -> GltfConstants.GL_REPEAT;
      case MIRROR -> GltfConstants.GL_MIRRORED_REPEAT;
      case CLAMP, BORDER -> GltfConstants.GL_CLAMP_TO_EDGE;
    };
  }
}
