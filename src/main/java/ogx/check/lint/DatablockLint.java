package ogx.check.lint;

import static ogx.diagnostic.code.CheckCode.UNSUPPORTED_BY_TARGET;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.image.Images;
import ogx.material.Target;
import ogx.material.hlms.Datablock;
import ogx.material.hlms.Datablock.ImageUse;
import ogx.material.hlms.HlmsFile;
import ogx.material.hlms.HlmsValidator;
import ogx.material.hlms.HlmsVocabulary;
import ogx.material.script.Resolved;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.mesh.next.QTangentColumns;
import ogx.resource.Resource;

/** Checks Ogre-Next's materials against their group, and against the meshes that use them. */
record DatablockLint(ResourceGroup group, Optional<Target> target, Diagnostics diagnostics) {
  void file(Resource file) throws IOException {
    HlmsFile json = group.datablocks().read(file);
    HlmsValidator.check(json, diagnostics);
    var greys = new HashMap<String, Boolean>();
    for (Datablock datablock : json.datablocks()) {
      Place first = group.datablocks().first(file, datablock);
      if (!first.equals(datablock.place())) {
        diagnostics.error(
            CheckCode.DUPLICATE_MATERIAL,
            datablock.place(),
            "the material `" + datablock.name() + "` is already defined at " + first,
            "Ogre-Next skips this one; `ogx materials dedupe` merges or renames the two");
      }
      for (ImageUse image : datablock.images()) {
        // A name with no ending is that of a texture which the application makes.
        if (image.texture().lastIndexOf('.') > image.texture().lastIndexOf('/')) {
          group.files().requireTexture(image.texture(), file, image.place(), diagnostics);
          new ShadingLint(Target.OGRE_NEXT, group, diagnostics)
              .image(image.texture(), image.place());
          grey(datablock, image, file, greys);
        }
      }
    }
  }

  private void grey(
      Datablock datablock, ImageUse image, Resource from, Map<String, Boolean> greys) {
    boolean expanded =
        datablock
            .written()
            .member(image.slot())
            .flatMap(map -> map.member("grayscale"))
            .filter(flag -> flag.text().equals("true"))
            .isPresent();
    if (image.slot().contains("diffuse")
        && HlmsVocabulary.isStock(datablock.system())
        && !expanded
        && greys.computeIfAbsent(image.texture(), name -> hasOneChannel(name, from))) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          image.place(),
          "Ogre-Next shows `" + image.texture() + "` red, since it has only one colour channel",
          "save it as RGB");
    }
  }

  private boolean hasOneChannel(String name, Resource from) {
    Optional<Resource> image = group.resources().find(name, from);
    try {
      byte[] bytes = image.isEmpty() ? new byte[0] : Images.bytesOf(image.get());
      return !Images.isPlainRgb(name, bytes) && Images.decode(name, bytes).isGrey();
    } catch (IOException e) {
      // A missing or damaged image has a finding of its own.
      return false;
    }
  }

  /** Checks that the target can read a submesh's material, and the submesh has what that needs. */
  void subMesh(Resource file, String material, int index, Geometry geometry, Place place) {
    Optional<Datablock> datablock = group.datablocks().find(material, file);
    Optional<Resolved> script =
        group.definition("material", material, file).map(ResourceGroup.Definition::block);
    boolean next = target.equals(Optional.of(Target.OGRE_NEXT));
    if (datablock.isEmpty()) {
      if (next && script.filter(DatablockLint::hasNoShaders).isPresent()) {
        diagnostics.error(
            UNSUPPORTED_BY_TARGET,
            place,
            "Ogre-Next cannot draw the material `" + material + "`, a script without shaders",
            "convert it with `ogx convert " + script.get().place().file() + "`");
      }
    } else if (next || target.isEmpty()) {
      needs(datablock.get(), index, geometry, place);
    } else if (script.isEmpty()) {
      diagnostics.error(
          UNSUPPORTED_BY_TARGET,
          place,
          "only a .material.json defines `" + material + "`, and only Ogre-Next reads those",
          "it is at " + datablock.get().place());
    }
  }

  private static boolean hasNoShaders(Resolved material) {
    return material.blocks("technique").stream()
        .flatMap(technique -> technique.blocks("pass").stream())
        .allMatch(pass -> pass.blocks("vertex_program_ref").isEmpty());
  }

  private void needs(Datablock datablock, int index, Geometry geometry, Place place) {
    String material = "the material `" + datablock.name() + "` ";
    var missing = new HashSet<Integer>();
    for (ImageUse image : datablock.images()) {
      if (image.needsUvs()
          && geometry.find(Semantic.TEXCOORD, image.uvSet()).isEmpty()
          && missing.add(image.uvSet())) {
        diagnostics.error(
            CheckCode.MISSING_UV_SET,
            place,
            material
                + "uses uv "
                + image.uvSet()
                + ", but submesh "
                + index
                + " has "
                + MeshLint.uvSets(geometry),
            "the texture is at " + image.place() + "; sets are numbered from 0");
      }
    }
    if (datablock.images().stream().anyMatch(ImageUse::needsTangents)
        && geometry.find(Semantic.TANGENT).isEmpty()
        && geometry.find(Semantic.NORMAL).filter(QTangentColumns::holdsQTangents).isEmpty()) {
      diagnostics.error(
          CheckCode.MISSING_TANGENTS,
          place,
          material + "has a normal map, but submesh " + index + " has no tangents",
          "Ogre-Next throws as it applies the material; add them with `ogx modify --tangents`");
    }
  }
}
