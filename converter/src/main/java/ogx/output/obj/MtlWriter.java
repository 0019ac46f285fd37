package ogx.output.obj;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ogx.io.AtomicFiles;
import ogx.io.FileNames;
import ogx.io.Floats;
import ogx.io.Names;
import ogx.material.Colour;
import ogx.material.Pass;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.output.base.Companions;
import ogx.output.base.FlatMaterial;
import ogx.output.base.FlatMaterial.Role;
import ogx.resource.Resource;

/** Collects the material library of an OBJ file, and copies its images beside it. */
final class MtlWriter {
  private static final Pattern IMAGE =
      Pattern.compile("(?i).*\\.(png|jpe?g|tga|dds|bmp|gif|tiff?|webp|ktx2?|hdr|exr|psd)");

  private final Companions companions;
  private final Path obj;
  private final StringBuilder text = new StringBuilder();
  private final Map<FlatMaterial, String> names = new HashMap<>();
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
  String add(FlatMaterial surface) throws IOException {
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
    addColours(surface);
    for (Map.Entry<Role, FlatMaterial.Image> entry : surface.images().entrySet()) {
      addMap(surface, entry.getKey(), entry.getValue());
    }
    return name;
  }

  private void addColours(FlatMaterial surface) {
    Pass pass = surface.pass();
    colour("Ka", pass.ambient());
    colour("Kd", surface.baseColour());
    colour("Ke", pass.emissive());
    if (surface.isMetalRoughness()) {
      numbers("Pr", pass.specular().red());
      numbers("Pm", pass.specular().green());
    } else {
      colour("Ks", pass.specular());
      numbers("Ns", pass.shininess());
    }
    numbers("d", surface.blends() ? surface.baseColour().alpha() : 1);
    numbers("illum", pass.lighting() ? 2 : 0);
  }

  private void addMap(FlatMaterial surface, Role role, FlatMaterial.Image image)
      throws IOException {
    String keyword =
        switch (role) {
          case COLOUR -> "map_Kd";
          case NORMAL -> "norm";
          case OCCLUSION -> "map_Ka";
          case EMISSIVE -> "map_Ke";
          case METAL_ROUGHNESS -> "";
        };
    TextureUnit unit = image.unit();
    if (keyword.isEmpty() || unit.texCoordSet() != 0) {
      companions.lost(
          "MTL has no place for the image `"
              + image.file()
              + "` of the material `"
              + surface.name()
              + "`");
      return;
    }
    text.append(keyword)
        .append(unit.addressModeU() == TextureUnit.AddressMode.CLAMP ? " -clamp on" : "");
    UvTransform map = unit.transform();
    if (map.uv() != 0 || map.vu() != 0) {
      companions.lost(
          "MTL cannot turn the image `" + image.file() + "`, so its placement is left out");
    } else if (!map.equals(UvTransform.IDENTITY)) {
      text.append(" -s ")
          .append(words(map.uu(), map.vv(), 1))
          .append(" -o ")
          .append(words(map.uOffset(), 1 - map.vv() - map.vOffset(), 0));
    }
    text.append(' ')
        .append(reference(image.file(), surface.name()).replaceAll("\\p{Cntrl}", "_"))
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
    String fileName = original.name();
    Path copy = obj.resolveSibling(fileName);
    if (!IMAGE.matcher(fileName).matches()) {
      companions.unusable(original, "it is not named as an image");
    } else if (!Files.exists(copy)) {
      copies.putIfAbsent(copy, original);
    } else if (Files.isDirectory(copy)
        || !Arrays.equals(Files.readAllBytes(copy), original.readAllBytes())) {
      companions.leftOut(
          "another " + copy + " is in the way, so the MTL file points to " + original);
      return copy.toAbsolutePath()
          .normalize()
          .resolveSibling("")
          .relativize(original.path().toAbsolutePath().normalize())
          .toString()
          .replace('\\', '/');
    }
    return fileName;
  }

  /** Adds the library and the images to the files to write, and returns the library's file name. */
  String addTo(Map<Path, AtomicFiles.Content> files) {
    for (Map.Entry<Path, Resource> copy : copies.entrySet()) {
      files.put(copy.getKey(), out -> out.write(copy.getValue().readAllBytes()));
    }
    String name = word(String.valueOf(obj.getFileName()).replaceFirst("\\.[^.]*$", ".mtl"));
    files.put(obj.resolveSibling(name), out -> out.write(Names.encode(text.toString())));
    return name;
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
