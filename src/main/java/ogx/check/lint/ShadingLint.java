package ogx.check.lint;

import static ogx.diagnostic.code.CheckCode.UNSUPPORTED_BY_TARGET;

import java.util.List;
import java.util.Optional;
import ogx.appearance.TargetImages;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.image.ImageFormat;
import ogx.material.Target;
import ogx.material.script.Resolved;
import ogx.material.script.Textures;
import ogx.material.script.TokenSpelling;
import ogx.mesh.Geometry;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.next.QTangentColumns;
import ogx.resource.Resource;

/** What a target loads, but does not show as the script or mesh seems to say. */
record ShadingLint(Target target, ResourceGroup group, Diagnostics diagnostics) {
  private static final List<Float> WHITE = List.of(1f, 1f, 1f);
  private static final List<Float> BLACK = List.of(0f, 0f, 0f);

  void image(String name, Place place) {
    if (ImageFormat.ofName(name)
        .filter(format -> !TargetImages.loads(target, format))
        .isPresent()) {
      warn(
          place,
          "a stock build of " + TargetLint.oldest(target) + " cannot decode `" + name + "`",
          "save it as PNG or JPEG");
    }
  }

  void pass(Resolved pass) {
    if (target == Target.JME) {
      jmePass(pass);
      return;
    }
    for (Resolved unit : pass.blocks("texture_unit")) {
      Textures.source(unit)
          .filter(
              texture -> ResourceGroup.loadsAsAlpha(texture) && group.loadsAsColour(texture.name()))
          .ifPresent(
              texture ->
                  warn(
                      texture.place(),
                      "`"
                          + texture.name()
                          + "` is also loaded as colour, and Ogre keeps one pixel format for a name",
                      "use a copy with another name here"));
    }
    if (!pass.blocks("fragment_program_ref").isEmpty()) {
      return;
    }
    Optional<Resolved> physical =
        Textures.stages(pass).stream()
            .filter(stage -> stage.name().equals("metal_roughness"))
            .findFirst();
    if (target == Target.OGRE_14 && physical.isPresent()) {
      metalRoughness(pass, physical.get());
    } else if (target == Target.DEFAULT) {
      vertexAlpha(pass);
    }
    if (target == Target.OGRE_14) {
      pass.blocks("texture_unit").stream()
          .filter(unit -> Textures.stages(unit).stream().anyMatch(Textures::isNormalMap))
          .flatMap(unit -> unit.children().stream())
          .filter(
              line -> List.of("scale", "scroll", "rotate", "transform").contains(line.keyword()))
          .forEach(
              line ->
                  warn(
                      line.place(),
                      "Ogre 14 ignores `" + line.keyword() + "` on a normal map",
                      "change the mesh's UVs instead"));
    }
  }

  private void vertexAlpha(Resolved pass) {
    List<Float> emissive = colour(pass, "emissive").map(line -> numbers(line, 4)).orElse(BLACK);
    boolean clear = emissive.size() == 4 && emissive.get(3) == 0;
    if (!clear
        && tracking(pass, "diffuse").isPresent()
        && Textures.last(pass, "scene_blend", "").equals("alpha_blend")
        && !Textures.last(pass, "lighting", "on").equals("off")) {
      tracking(pass, "ambient")
          .ifPresent(
              line ->
                  warn(
                      line.place(),
                      "with this, the shader generator ignores the vertices' alpha",
                      "give `emissive` an alpha of 0, as in `emissive 0 0 0 0`"));
    }
  }

  private void metalRoughness(Resolved pass, Resolved stage) {
    List<Float> diffuse = colour(pass, "diffuse").map(line -> numbers(line, 3)).orElse(WHITE);
    colour(pass, "specular")
        .filter(line -> stage.words().size() > 2 && !numbers(line, 2).equals(List.of(1f, 1f)))
        .ifPresent(
            line ->
                warn(
                    line.place(),
                    "`metal_roughness` ignores these factors where it has a map",
                    "multiply the map's green and blue by them"));
    colour(pass, "emissive")
        .filter(line -> diffuse.equals(BLACK) && !numbers(line, 3).equals(BLACK))
        .ifPresent(
            line ->
                warn(
                    line.place(),
                    "`metal_roughness` multiplies `emissive` by the base colour, which is black",
                    "add the glow in a texture unit, under `texturing_stage late_add_blend`"));
    if (diffuse.equals(WHITE) || diffuse.equals(BLACK)) {
      return;
    }
    String twice = "`metal_roughness` multiplies this by `diffuse`, so that colour applies twice";
    colour(pass, "ambient")
        .filter(line -> numbers(line, 3).equals(diffuse))
        .ifPresent(line -> warn(line.place(), twice, "write `ambient 1 1 1`"));
    pass.blocks("texture_unit").stream()
        .flatMap(unit -> unit.properties("colour_op_ex").stream())
        .filter(line -> line.name().equals("modulate") && line.words().contains("src_manual"))
        .filter(
            line ->
                line.words().stream().skip(3).map(TokenSpelling::number).toList().equals(diffuse))
        .forEach(line -> warn(line.place(), twice, "remove one of the two"));
  }

  private void jmePass(Resolved pass) {
    pass.properties("alpha_rejection").stream()
        .filter(line -> !line.name().equals("always_pass"))
        .forEach(
            line ->
                warn(
                    line.place(),
                    "jMonkeyEngine ignores `alpha_rejection`",
                    "make the image's alpha 0 or 1, and use `scene_blend alpha_blend`"));
    Optional<Resolved> tracks = tracking(pass, "diffuse");
    List<Resolved> lines = pass.properties("diffuse");
    // A colour that comes later holds.
    if (tracks.isPresent() && lines.indexOf(tracks.get()) == lines.size() - 1) {
      colour(pass, "diffuse")
          .filter(line -> numbers(line, 4).stream().anyMatch(value -> value != 1))
          .ifPresent(
              line ->
                  warn(
                      line.place(),
                      "jMonkeyEngine makes this white, as vertex colours follow",
                      "multiply the vertex colours by it"));
    }
  }

  void subMesh(
      Resource file,
      SubMesh subMesh,
      Geometry geometry,
      Optional<ResourceGroup.Definition> material,
      Place place) {
    if (target == Target.JME) {
      if (subMesh.operation().equals(Operation.POINT_LIST)) {
        diagnostics.error(
            UNSUPPORTED_BY_TARGET,
            place,
            "jMonkeyEngine loads no model that has a `point_list`",
            "remove this submesh");
      }
      String script = file.name().replaceFirst("(?i)\\.mesh(\\.xml)?$", ".material");
      if (material.isPresent()
          && !group.defines(file.path().resolveSibling(script), subMesh.material())) {
        warn(
            place,
            "jMonkeyEngine looks for `" + subMesh.material() + "` only in " + script,
            "define it there, beside the mesh");
      }
    } else if (target != Target.OGRE_NEXT
        && geometry.find(Semantic.NORMAL).filter(QTangentColumns::holdsQTangents).isPresent()
        && material.stream()
            .flatMap(found -> found.block().blocks("technique").stream())
            .flatMap(technique -> technique.blocks("pass").stream())
            .allMatch(pass -> pass.blocks("vertex_program_ref").isEmpty())) {
      warn(
          place,
          "no shader of Ogre 1.x reads qtangents, so this submesh is black",
          "unpack them in a vertex program of your own");
    }
  }

  private static Optional<Resolved> tracking(Resolved pass, String term) {
    return pass.properties(term).stream()
        .filter(ShadingLint::tracks)
        .reduce((earlier, later) -> later);
  }

  private static Optional<Resolved> colour(Resolved pass, String term) {
    return pass.properties(term).stream()
        .filter(line -> !tracks(line))
        .reduce((earlier, later) -> later);
  }

  private static boolean tracks(Resolved line) {
    return line.name().equals("vertexcolour");
  }

  private static List<Float> numbers(Resolved line, int most) {
    return line.words().stream().limit(most).map(TokenSpelling::number).toList();
  }

  private void warn(Place place, String message, String hint) {
    diagnostics.warning(UNSUPPORTED_BY_TARGET, place, message, hint);
  }
}
