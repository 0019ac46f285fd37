package ogx.output.glb;

import de.javagl.jgltf.impl.v2.MaterialOcclusionTextureInfo;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.appearance.Appearance;
import ogx.appearance.Baking;
import ogx.appearance.ImageLayer;
import ogx.appearance.ImageLayer.Role;
import ogx.appearance.UvMapping;
import ogx.image.Pixels;
import ogx.output.base.Companions;
import ogx.output.base.SubMeshLook;
import ogx.resource.Resource;

/** Hands out one material's layers as the one image that glTF has for each purpose. */
final class GlbMaps {
  private final SubMeshLook surface;
  private final GlbTextures textures;
  private final Companions companions;

  /** The layers that can be shown and have no place yet, on the glTF's UV sets. */
  private final List<ImageLayer<Resource>> left = new ArrayList<>();

  /** {@code uvSets} has Ogre's number of each of the primitive's texture coordinate sets. */
  GlbMaps(SubMeshLook surface, List<Integer> uvSets, GlbTextures textures, Companions companions) {
    this.surface = surface;
    this.textures = textures;
    this.companions = companions;
    for (ImageLayer<String> layer : surface.appearance().layers()) {
      UvMapping mapping = layer.mapping();
      int uvSet = uvSets.indexOf(mapping.set());
      if (uvSet < 0) {
        companions.lost(
            "the mesh lacks texture coordinate set "
                + mapping.set()
                + ", so "
                + surface.describe(layer)
                + (uvSets.isEmpty() ? " is left out" : " uses the first"));
      }
      if (!uvSets.isEmpty()) {
        var placed =
            new UvMapping(
                Math.max(uvSet, 0), mapping.transform(), mapping.wrapU(), mapping.wrapV());
        companions
            .image(layer.image(), surface.name())
            .ifPresent(file -> left.add(layer.withImage(file).withMapping(placed)));
      }
    }
  }

  /** Takes the lowest layer of a role. */
  Optional<ImageLayer<Resource>> take(Role role) {
    Optional<ImageLayer<Resource>> layer =
        left.stream().filter(each -> each.role() == role).findFirst();
    layer.ifPresent(left::remove);
    return layer;
  }

  <T extends TextureInfo> Optional<T> place(T reference, ImageLayer<Resource> layer) {
    return textures
        .image(layer.image())
        .map(image -> textures.place(reference, image, layer.mapping()));
  }

  /** Returns the base colour's image, with what glTF has no other place for baked into it. */
  Optional<TextureInfo> baseColour(Optional<ImageLayer<Resource>> colour) {
    var parts = new ArrayList<>(colour.stream().toList());
    for (ImageLayer<Resource> layer : List.copyOf(left)) {
      if ((parts.isEmpty() || parts.get(0).mapping().equals(layer.mapping()))
          && needsBaking(layer)) {
        parts.add(layer);
        left.remove(layer);
      }
    }
    if (parts.equals(colour.stream().toList())) {
      return colour.flatMap(layer -> place(new TextureInfo(), layer));
    }
    return textures
        .derived(
            parts,
            GlbTextures.stem(parts.get(0).image()) + "_baked",
            () -> Optional.of(baked(parts)))
        .map(image -> textures.place(new TextureInfo(), image, parts.get(0).mapping()));
  }

  /** Occlusion has no colour, and does nothing to what is unlit. */
  private boolean needsBaking(ImageLayer<Resource> layer) {
    Appearance<String> look = surface.appearance();
    return switch (layer.role()) {
      case OPACITY, COLOUR -> true;
      case LIGHT ->
          !look.isLit()
              || companions.pixels(layer.image()).filter(map -> !map.isGrey()).isPresent();
      default -> false;
    };
  }

  private Pixels baked(List<ImageLayer<Resource>> parts) {
    Pixels result = Pixels.WHITE;
    for (ImageLayer<Resource> part : parts) {
      Pixels pixels = companions.pixels(part.image()).orElse(Pixels.WHITE);
      if (part.role() == Role.OPACITY) {
        result = Baking.withOpacity(result, pixels);
      } else {
        boolean isLowest = part.equals(parts.get(0)) && part.role() == Role.COLOUR;
        result = isLowest ? pixels : Baking.withLight(result, pixels);
      }
    }
    return result;
  }

  /** Returns the one map of both, which is made if each has an image of its own. */
  Optional<TextureInfo> metalRoughness() {
    Optional<ImageLayer<Resource>> rough = take(Role.ROUGHNESS);
    Optional<ImageLayer<Resource>> metal = take(Role.METALNESS);
    if (rough.isEmpty() && metal.isEmpty()) {
      return take(Role.METAL_ROUGHNESS).flatMap(layer -> place(new TextureInfo(), layer));
    }
    ImageLayer<Resource> first = rough.or(() -> metal).orElseThrow();
    Optional<ImageLayer<Resource>> alike =
        metal.filter(layer -> layer.mapping().set() == first.mapping().set());
    metal.filter(unused -> alike.isEmpty()).ifPresent(left::add);
    return textures
        .derived(
            List.of(alike.map(ImageLayer::image), rough.map(ImageLayer::image)),
            GlbTextures.stem(first.image()) + "_packed",
            () -> Optional.of(Baking.metalRoughness(orWhite(alike), orWhite(rough))))
        .map(image -> textures.place(new TextureInfo(), image, first.mapping()));
  }

  private Pixels orWhite(Optional<ImageLayer<Resource>> layer) {
    return layer.map(ImageLayer::image).flatMap(companions::pixels).orElse(Pixels.WHITE);
  }

  Optional<MaterialOcclusionTextureInfo> occlusion() {
    return take(Role.LIGHT)
        .flatMap(
            light ->
                textures
                    .derived(
                        List.of(light.image()),
                        GlbTextures.stem(light.image()),
                        () -> asOcclusion(light.image()))
                    .map(
                        image ->
                            textures.place(
                                new MaterialOcclusionTextureInfo(), image, light.mapping())));
  }

  private Optional<Pixels> asOcclusion(Resource file) {
    Optional<Pixels> light = companions.pixels(file);
    if (light.filter(map -> !map.isGrey()).isPresent()) {
      companions.lost("the image `" + file.name() + "` becomes occlusion, which has no colour");
    }
    return light.map(Baking::occlusionOfLight);
  }

  /** Reports the layers that nothing took. */
  void finish() {
    for (ImageLayer<Resource> layer : left) {
      companions.lost(
          "glTF has no place for " + surface.describe(layer.withImage(layer.image().name())));
    }
  }
}
