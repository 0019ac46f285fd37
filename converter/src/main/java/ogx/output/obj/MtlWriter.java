package ogx.output.obj;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import ogx.appearance.Appearance;
import ogx.appearance.Colours;
import ogx.appearance.ImageLayer;
import ogx.appearance.ImageLayer.Role;
import ogx.appearance.Lighting;
import ogx.appearance.Transparency;
import ogx.appearance.UvMapping;
import ogx.image.ImageFormat;
import ogx.image.Pixels;
import ogx.io.FileNames;
import ogx.io.Floats;
import ogx.io.GeneratedText;
import ogx.io.Names;
import ogx.material.Colour;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.output.base.Companions;
import ogx.output.base.SubMeshLook;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;

/** Collects the material library of an OBJ file, and copies its images beside it. */
final class MtlWriter {
  private final Companions companions;
  private final Path obj;
  private final StringBuilder text = new StringBuilder();
  private final Map<SubMeshLook, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** From each copy to its original. */
  private final Map<Path, Resource> copies = new LinkedHashMap<>();

  MtlWriter(Companions companions, Path obj) {
    this.companions = companions;
    this.obj = obj;
  }

  /** Returns a name as one word, which is all that OBJ readers agree on. */
  static String word(String name) {
    return name.isEmpty() ? "unnamed" : name.replaceAll("[\\s\\p{Cntrl}#\\\\]", "_");
  }

  /** Adds a material, and returns its name in the library. */
  String add(SubMeshLook surface) throws IOException {
    String name = names.get(surface);
    if (name != null) {
      return name;
    }
    name = word(surface.name());
    for (int number = 2; !taken.add(name); number++) {
      name = word(surface.name()) + "_" + number;
    }
    if (!name.equals(surface.name())) {
      companions.leftOut(
          "the material `" + surface.name() + "` is named `" + name + "` in the MTL file");
    }
    names.put(surface, name);
    text.append(text.isEmpty() ? "" : "\n").append("newmtl ").append(name).append('\n');
    Appearance<String> look = surface.appearance();
    addColours(look);
    Set<Role> written = EnumSet.noneOf(Role.class);
    for (ImageLayer<String> layer : look.layers()) {
      Optional<String> keyword = keyword(layer.role());
      if (keyword.isPresent() && layer.mapping().set() == 0 && written.add(layer.role())) {
        addMap(keyword.get(), layer, surface);
      } else {
        companions.lost("MTL has no place for " + surface.describe(layer));
      }
    }
    // Readers take no opacity from the colour image unless they are told to.
    if (look.transparency().usesAlpha()
        && written.contains(Role.COLOUR)
        && !written.contains(Role.OPACITY)) {
      ImageLayer<String> colour = look.layer(Role.COLOUR).orElseThrow();
      if (companions
          .image(colour.image(), surface.name())
          .flatMap(companions::pixels)
          .filter(Pixels::hasAlpha)
          .isPresent()) {
        addMap("map_d", colour, surface);
      }
    }
    return name;
  }

  private void addColours(Appearance<String> look) {
    colour("Ka", look.ambient());
    colour(
        "Kd",
        Colours.times(
            look.base(), look.layer(Role.COLOUR).map(ImageLayer::tint).orElse(Colour.WHITE)));
    colour("Ke", look.layer(Role.EMISSIVE).map(ImageLayer::tint).orElse(look.emissive()));
    Lighting.Phong highlight =
        look.lighting() instanceof Lighting.Phong phong ? phong : Lighting.Phong.MATT;
    if (look.lighting() instanceof Lighting.MetalRoughness factors) {
      numbers("Pr", factors.roughness());
      numbers("Pm", factors.metalness());
      highlight = factors.highlight(look.base());
    }
    colour("Ks", highlight.specular());
    numbers("Ns", highlight.shininess());
    numbers("d", look.transparency().mode() == Transparency.Mode.OPAQUE ? 1 : look.base().alpha());
    numbers("illum", look.isLit() ? 2 : 0);
  }

  private static Optional<String> keyword(Role role) {
    return Optional.ofNullable(
        switch (role) {
          case COLOUR -> "map_Kd";
          case LIGHT -> "map_Ka";
          case OPACITY -> "map_d";
          case EMISSIVE -> "map_Ke";
          case SPECULAR -> "map_Ks";
          case NORMAL -> "norm";
          case ROUGHNESS -> "map_Pr";
          case METALNESS -> "map_Pm";
          case ADDED_COLOUR, DECAL, OCCLUSION, METAL_ROUGHNESS -> null;
        });
  }

  private void addMap(String keyword, ImageLayer<String> layer, SubMeshLook surface)
      throws IOException {
    UvMapping mapping = layer.mapping();
    text.append(keyword)
        .append(mapping.wrapU() == TextureUnit.AddressMode.CLAMP ? " -clamp on" : "");
    UvTransform map = mapping.transform();
    if (map.uv() != 0 || map.vu() != 0) {
      companions.lost(
          "MTL cannot turn the image `" + layer.image() + "`, so its placement is left out");
    } else if (mapping.isTransformed()) {
      text.append(" -s ")
          .append(words(map.uu(), map.vv(), 1))
          .append(" -o ")
          .append(words(map.uOffset(), 1 - map.vv() - map.vOffset(), 0));
    }
    text.append(' ')
        .append(reference(layer.image(), surface.name()).replaceAll("\\p{Cntrl}", "_"))
        .append('\n');
  }

  /**
   * Returns how the library names an image. A missing one keeps its name, for the user to supply.
   */
  private String reference(String name, String material) throws IOException {
    Optional<Resource> found = companions.image(name, material);
    if (found.isEmpty()) {
      return FileNames.baseName(name);
    }
    Resource original = found.get();
    if (ImageFormat.ofName(original.name()).isEmpty()) {
      companions.unusable(original, "it is not named as an image");
      return original.name();
    }
    Path copy = obj.resolveSibling(original.name());
    byte[] bytes = original.readAllBytes();
    if (holds(copy, bytes)) {
      return original.name();
    }
    if (Files.exists(copy) && original.file().isPresent()) {
      companions.leftOut(
          "another " + copy + " is in the way, so the MTL file points to " + original);
      return copy.toAbsolutePath()
          .normalize()
          .resolveSibling("")
          .relativize(original.path().toAbsolutePath().normalize())
          .toString()
          .replace('\\', '/');
    }
    // Another mesh of the same batch may be about to copy its namesake there.
    if (Files.exists(copy) || companions.hasNamesake(original)) {
      copy =
          obj.resolveSibling(original.name().replaceFirst("(?=\\.[^.]*$)", "_" + checksum(bytes)));
      companions.leftOut(original + " is copied as " + copy + ", as another image has its name");
    }
    copies.putIfAbsent(copy, original);
    return String.valueOf(copy.getFileName());
  }

  private static boolean holds(Path file, byte[] bytes) throws IOException {
    return Files.isRegularFile(file)
        && Files.size(file) == bytes.length
        && Arrays.equals(Files.readAllBytes(file), bytes);
  }

  /** Adds the library and the images to the files to write, and returns the library's file name. */
  String addTo(ChangeSet files) throws IOException {
    copies.forEach(
        (copy, original) -> files.write(copy, out -> out.write(original.readAllBytes())));
    String name = word(String.valueOf(obj.getFileName()).replaceFirst("\\.[^.]*$", ".mtl"));
    Path file = obj.resolveSibling(name);
    String body = text.toString();
    files.write(file, Names.encode(GeneratedText.markMtl(body)));
    if (Files.isRegularFile(file)
        && GeneratedText.isEdited(Names.decode(Files.readAllBytes(file)), body)) {
      files.keepBackup(file, "ogx did not write it, or it has been edited");
    }
    return name;
  }

  private static String checksum(byte[] bytes) {
    var crc = new CRC32();
    crc.update(bytes);
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  private void colour(String keyword, Colour colour) {
    numbers(keyword, colour.red(), colour.green(), colour.blue());
  }

  private void numbers(String keyword, float... values) {
    text.append(keyword).append(' ').append(words(values)).append('\n');
  }

  private static String words(float... values) {
    return IntStream.range(0, values.length)
        .mapToObj(i -> Floats.format(values[i]))
        .collect(Collectors.joining(" "));
  }
}
