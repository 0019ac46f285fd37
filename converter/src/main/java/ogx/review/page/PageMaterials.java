package ogx.review.page;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.DiffCode;
import ogx.image.Images;
import ogx.material.Colour;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.TextureUnit;
import ogx.output.json.Json;
import ogx.project.Project;
import ogx.resource.Resource;

/** The colour and first texture of each material, with each image stored once. */
final class PageMaterials {
  /** A material as the page draws it, and the UV set of its texture. */
  record Look(ObjectNode json, int uvSet) {}

  private final Diagnostics diagnostics;
  private final Map<String, Integer> images = new LinkedHashMap<>();
  private final Map<Resource, Integer> byFile = new HashMap<>();

  PageMaterials(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Returns the images as data URLs. */
  List<String> images() {
    return new ArrayList<>(images.keySet());
  }

  Look of(String material, Project project, Resource user) throws IOException {
    Optional<Pass> found =
        project
            .material(material, user)
            .flatMap(
                it ->
                    it.techniques().stream()
                        .flatMap(technique -> technique.passes().stream())
                        .findFirst());
    if (found.isEmpty() && !material.isEmpty() && !material.startsWith("BaseWhite")) {
      missing(user, "the material '" + material + "' was not found");
    }
    Pass pass = found.orElseGet(Pass::empty);
    Colour colour = pass.diffuse();
    Optional<TextureUnit> unit =
        pass.textureUnits().stream().filter(it -> it.texture().isPresent()).findFirst();
    var json =
        Json.object()
            .put("colour", ModelData.floats(colour.red(), colour.green(), colour.blue()))
            .put("cutout", showsThrough(pass.block()))
            .put(
                "image",
                unit.isEmpty()
                    ? -1
                    : image(
                        unit.get().texture().orElseThrow(),
                        project,
                        project.scriptOf(material, user).orElse(user)));
    return new Look(json, unit.map(TextureUnit::texCoordSet).orElse(0));
  }

  private static boolean showsThrough(Statement pass) {
    return !pass.properties("alpha_rejection").isEmpty()
        || pass.properties("scene_blend").stream()
            .anyMatch(
                blend -> blend.name().equals("alpha_blend") || blend.name().equals("src_alpha"));
  }

  private int image(String name, Project project, Resource user) throws IOException {
    Resource file = project.resources().find(name, user).orElse(null);
    if (file == null) {
      missing(user, "the image '" + name + "' was not found");
      return -1;
    }
    return byFile.computeIfAbsent(
        file,
        unused -> {
          try {
            Images.WebImage image = Images.forWeb(name, Images.bytesOf(file));
            return images.computeIfAbsent(
                "data:"
                    + image.mediaType()
                    + ";base64,"
                    + Base64.getEncoder().encodeToString(image.bytes()),
                url -> images.size());
          } catch (IOException e) {
            missing(user, "the image '" + name + "' cannot be used (" + e.getMessage() + ")");
            return -1;
          }
        });
  }

  void missing(Resource user, String what) {
    diagnostics.warning(
        DiffCode.NOT_ON_PAGE,
        Place.of(user.toString()),
        what + ", so the page does without it",
        "name the folder that holds it with --resources");
  }
}
