package ogx.transform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Animation;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;

/**
 * Renames things, and whatever refers to them. All the pairs of a map apply at once, so two names
 * can swap. An old name that nothing has is an error, and so is a new one that would be had twice.
 *
 * <pre>{@code
 * Rename.materials(mesh, Map.of("Material.001", "Crate/Wood"), place, diagnostics);
 * }</pre>
 *
 * <p>The skeleton link needs no operation: see {@link Mesh#withSkeletonLink}.
 */
public final class Rename {
  private final Map<String, String> names;
  private final Place place;
  private final Diagnostics diagnostics;

  private Rename(Map<String, String> names, Place place, Diagnostics diagnostics) {
    this.names = new TreeMap<>(names);
    this.place = place;
    this.diagnostics = diagnostics;
  }

  /** Renames the materials of submeshes. Several may get the same name. */
  public static Optional<Mesh> materials(
      Mesh mesh, Map<String, String> names, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var rename = new Rename(names, place, diagnostics);
          rename.requireKnown(
              "material", mesh.subMeshes().stream().map(SubMesh::material).toList());
          return mesh.withSubMeshes(
              mesh.subMeshes().stream()
                  .map(part -> part.withMaterial(rename.of(part.material())))
                  .toList());
        });
  }

  /** Gives submeshes, each known by its name or else its index, another material. */
  public static Optional<Mesh> materialsOfSubMeshes(
      Mesh mesh, Map<String, String> materials, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var subMeshes = new ArrayList<>(mesh.subMeshes());
          new TreeMap<>(materials)
              .forEach(
                  (name, material) -> {
                    int index = NameLookup.subMesh(mesh, name, place);
                    subMeshes.set(index, subMeshes.get(index).withMaterial(material));
                  });
          return mesh.withSubMeshes(subMeshes);
        });
  }

  /**
   * Renames submeshes. An old name that none has may be an index, which names an unnamed one too.
   */
  public static Optional<Mesh> subMeshes(
      Mesh mesh, Map<String, String> names, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var table = new ArrayList<>(mesh.subMeshNames());
          var byName = new TreeMap<String, String>();
          for (Map.Entry<String, String> pair : new TreeMap<>(names).entrySet()) {
            String old = pair.getKey();
            int index = NameLookup.subMesh(mesh, old, place);
            if (!mesh.subMeshNames().contains(new SubMeshName(index, old))
                && mesh.nameOf(index).isPresent()) {
              old = mesh.nameOf(index).get();
            } else if (mesh.nameOf(index).isEmpty()) {
              table.add(new SubMeshName(index, old));
            }
            byName.put(old, pair.getValue());
          }
          var rename = new Rename(byName, place, diagnostics);
          rename.requireUnique("submesh", table.stream().map(SubMeshName::name).toList());
          return mesh.withSubMeshNames(
              table.stream()
                  .map(entry -> new SubMeshName(entry.subMesh(), rename.of(entry.name())))
                  .toList());
        });
  }

  /** Renames bones. Meshes and tracks refer to them by handle, and so need no change. */
  public static Optional<Skeleton> bones(
      Skeleton skeleton, Map<String, String> names, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var rename = new Rename(names, place, diagnostics);
          rename.requireUnique("bone", skeleton.bones().stream().map(Bone::name).toList());
          return skeleton.withBones(
              skeleton.bones().stream()
                  .map(
                      bone ->
                          new Bone(
                              rename.of(bone.name()),
                              bone.parent(),
                              bone.position(),
                              bone.rotation(),
                              bone.scale()))
                  .toList());
        });
  }

  /** Renames skeletal animations, also where they are the base of an additive one. */
  public static Optional<Skeleton> animations(
      Skeleton skeleton, Map<String, String> names, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var rename = new Rename(names, place, diagnostics);
          rename.requireUnique(
              "animation", skeleton.animations().stream().map(Animation::name).toList());
          return skeleton.withAnimations(
              skeleton.animations().stream()
                  .map(
                      old ->
                          new Animation(
                              rename.of(old.name()),
                              old.length(),
                              old.base().map(rename::of),
                              old.tracks()))
                  .toList());
        });
  }

  /** Renames morph and pose animations, also where they are the base of an additive one. */
  public static Optional<Mesh> animations(
      Mesh mesh, Map<String, String> names, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var rename = new Rename(names, place, diagnostics);
          rename.requireUnique(
              "animation", mesh.animations().stream().map(VertexAnimation::name).toList());
          return mesh.withAnimations(
              mesh.animations().stream()
                  .map(
                      old ->
                          new VertexAnimation(
                              rename.of(old.name()),
                              old.length(),
                              old.base().map(rename::of),
                              old.tracks()))
                  .toList());
        });
  }

  private String of(String name) {
    return names.getOrDefault(name, name);
  }

  private BaseKey of(BaseKey base) {
    return base.animation().isEmpty() ? base : new BaseKey(of(base.animation()), base.time());
  }

  private void requireKnown(String kind, List<String> present) {
    for (String old : names.keySet()) {
      if (!present.contains(old)) {
        NameLookup.missing(kind, old, present, place).reportTo(diagnostics);
      }
    }
  }

  private void requireUnique(String kind, List<String> present) {
    requireKnown(kind, present);
    var owners = new HashMap<String, String>();
    for (String old : present) {
      String other = owners.putIfAbsent(of(old), old);
      if (other != null && !other.equals(old)) {
        diagnostics.error(
            ModifyCode.NAME_TAKEN,
            place,
            "the "
                + kind
                + " names `"
                + other
                + "` and `"
                + old
                + "` would both be `"
                + of(old)
                + "`");
      }
    }
  }
}
