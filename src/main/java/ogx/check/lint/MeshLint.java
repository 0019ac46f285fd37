package ogx.check.lint;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.material.Target;
import ogx.material.script.Resolved;
import ogx.material.script.Textures;
import ogx.material.script.TokenSpelling;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;

/** Checks a mesh, and what it needs of the materials and files of its group. */
final class MeshLint {
  private final Resource file;
  private final Mesh mesh;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;

  MeshLint(Resource file, Mesh mesh, SourcePlaces places, Diagnostics diagnostics) {
    this.file = file;
    this.mesh = mesh;
    this.places = places;
    this.diagnostics = diagnostics;
  }

  void check(ResourceGroup group, Optional<Skeleton> skeleton, Optional<Target> target) {
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      SubMesh subMesh = mesh.subMeshes().get(index);
      Place place = places.of(Part.SUB_MESH, index);
      if (target.equals(Optional.of(Target.JME)) && subMesh.material().endsWith(".j3m")) {
        // jMonkeyEngine takes such a name for the path of a material file of its own.
        group
            .files()
            .require(
                List.of(subMesh.material()),
                file,
                CheckCode.MISSING_FILE,
                "the material file",
                place,
                diagnostics);
      } else {
        material(index, group);
      }
      new DatablockLint(group, target, diagnostics)
          .subMesh(file, subMesh.material(), index, mesh.geometryOf(subMesh), place);
      target.ifPresent(
          engine ->
              new ShadingLint(engine, group, diagnostics)
                  .subMesh(
                      file,
                      subMesh,
                      mesh.geometryOf(subMesh),
                      group.definition("material", subMesh.material(), file),
                      place));
    }
    mesh.skeletonLink()
        .ifPresent(
            link ->
                group
                    .files()
                    .require(
                        GroupFiles.forms(link, file),
                        file,
                        CheckCode.MISSING_SKELETON,
                        "the skeleton",
                        places.of(Part.SKELETON_LINK, 0),
                        diagnostics));
    for (Lod.Level level : mesh.lod().map(Lod::levels).orElse(List.of())) {
      if (level instanceof Lod.Manual manual) {
        group
            .files()
            .require(
                GroupFiles.forms(manual.meshFile(), file),
                file,
                CheckCode.MISSING_LOD_MESH,
                "the level of detail",
                places.of(Part.LOD, 0),
                diagnostics);
      }
    }
    new GeometryLint(mesh, places, diagnostics).check(skeleton);
    target.ifPresent(engine -> TargetLint.mesh(file.path(), mesh, places, engine, diagnostics));
  }

  private void material(int index, ResourceGroup group) {
    SubMesh subMesh = mesh.subMeshes().get(index);
    String name = subMesh.material();
    Place place = places.of(Part.SUB_MESH, index);
    subMesh
        .textureAliases()
        .forEach(alias -> group.files().requireTexture(alias.texture(), file, place, diagnostics));
    if (name.isEmpty()) {
      diagnostics.warning(
          CheckCode.UNDEFINED_MATERIAL,
          place,
          "submesh " + index + " names no material",
          "it is drawn white unless the application gives it one");
      return;
    }
    group.require("material", name, " of submesh " + index, file, place, diagnostics).stream()
        .flatMap(material -> material.block().blocks("technique").stream())
        .flatMap(technique -> technique.blocks("pass").stream())
        .forEach(pass -> pass(pass, index));
  }

  /** A vertex program picks its own inputs, so nothing is known of what its pass needs. */
  private void pass(Resolved pass, int index) {
    List<Resolved> stages = Textures.stages(pass);
    if (!pass.blocks("vertex_program_ref").isEmpty()
        || !pass.blocks("mesh_program_ref").isEmpty()
        || stages.stream().anyMatch(stage -> stage.keyword().equals("triplanarTexturing"))) {
      return;
    }
    boolean sprites =
        List.of("on", "true", "yes").contains(Textures.last(pass, "point_sprites", "off"));
    for (Resolved stage : stages) {
      if (Textures.isNormalMap(stage)) {
        normalMap(stage, index);
        uvSet(stage.words().size() > 3 ? stage.words().get(3) : "0", stage, index);
      }
    }
    for (Resolved unit : pass.blocks("texture_unit")) {
      Textures.stages(unit).stream()
          .filter(Textures::isNormalMap)
          .forEach(stage -> normalMap(stage, index));
      if (!sprites && Textures.last(unit, "env_map", "off").equals("off")) {
        Textures.source(unit)
            .ifPresent(source -> uvSet(Textures.last(unit, "tex_coord_set", "0"), source, index));
      }
    }
  }

  private void uvSet(String word, Resolved user, int index) {
    int set = (int) TokenSpelling.number(word);
    Geometry geometry = mesh.geometryOf(mesh.subMeshes().get(index));
    if (geometry.find(Semantic.TEXCOORD, set).isEmpty()) {
      diagnostics.error(
          CheckCode.MISSING_UV_SET,
          places.of(Part.SUB_MESH, index),
          "the material `"
              + materialOf(index)
              + "` uses tex_coord_set "
              + set
              + ", but submesh "
              + index
              + " has "
              + uvSets(geometry),
          "the texture is at " + user.place() + "; sets are numbered from 0");
    }
  }

  /** Says which UV sets there are, after the word "has". */
  static String uvSets(Geometry geometry) {
    List<String> sets =
        geometry.attributes().stream()
            .filter(attribute -> attribute.semantic() == Semantic.TEXCOORD)
            .map(attribute -> Integer.toString(attribute.set()))
            .toList();
    return sets.isEmpty() ? "no texture coordinates" : "only set " + String.join(", ", sets);
  }

  private void normalMap(Resolved stage, int index) {
    Geometry geometry = mesh.geometryOf(mesh.subMeshes().get(index));
    boolean qTangents =
        geometry
            .find(Semantic.NORMAL)
            .filter(normal -> normal.type() == ElementType.SHORT4_NORM)
            .isPresent();
    if (!stage.words().contains("object_space")
        && geometry.find(Semantic.TANGENT).isEmpty()
        && !qTangents) {
      diagnostics.warning(
          CheckCode.MISSING_TANGENTS,
          places.of(Part.SUB_MESH, index),
          "the material `"
              + materialOf(index)
              + "` has a normal map, but submesh "
              + index
              + " has no tangents",
          "add them with `ogx modify --tangents`, unless the application builds them");
    }
  }

  private String materialOf(int index) {
    return mesh.subMeshes().get(index).material();
  }
}
