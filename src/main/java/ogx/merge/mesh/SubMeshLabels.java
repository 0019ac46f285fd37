package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ogx.diff.model.ComparedSubMesh;
import ogx.diff.report.Phrases;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.TextureAlias;

/** Merges what a submesh has besides its shape: names, material, aliases and extremity points. */
final class SubMeshLabels {
  private SubMeshLabels() {}

  /** Returns a drawing with the merged labels of a submesh that all three versions have. */
  static SubMesh onto(SubMesh drawing, Slot<ComparedSubMesh> slot, Referee referee) {
    String subject = slot.get(BASE).label();
    Sides<SubMesh> versions = slot.map(ComparedSubMesh::subMesh);
    return drawing
        .withMaterial(
            referee.pick(subject, "material", versions.map(SubMesh::material), Phrases::name))
        .withTextureAliases(aliases(subject, versions.map(SubMesh::textureAliases), referee))
        .withExtremes(
            referee.pick(
                subject,
                versions.map(SubMesh::extremes),
                Gap::exact,
                (old, now) ->
                    "extremity points changed (" + old.size() + " -> " + now.size() + ")"));
  }

  private static List<TextureAlias> aliases(
      String subject, Sides<List<TextureAlias>> lists, Referee referee) {
    var aliases = new ArrayList<TextureAlias>();
    for (Slot<TextureAlias> slot : Lineup.byKey(lists, TextureAlias::alias).inOurOrder()) {
      Sides<List<TextureAlias>> versions =
          Sides.of(side -> slot.has(side) ? List.of(slot.get(side)) : List.of());
      aliases.addAll(
          referee.pick(
              subject,
              "texture alias " + slot.any().alias(),
              versions,
              alias -> alias.isEmpty() ? "(none)" : alias.get(0).texture()));
    }
    return aliases;
  }

  /** Returns the merged name table, in our order. */
  static List<SubMeshName> names(SubMeshLineup parts, Referee referee) {
    Side winner = referee.winner();
    var owners = new HashMap<String, Slot<ComparedSubMesh>>();
    var names = new HashMap<Slot<ComparedSubMesh>, List<String>>();
    for (Slot<ComparedSubMesh> slot : parts.kept()) {
      List<String> merged =
          slot.isComplete()
              ? referee.pick(
                  slot.get(BASE).label(),
                  slot.map(ComparedSubMesh::names),
                  Gap::exact,
                  (old, now) -> "renamed to " + Phrases.name(String.join(", ", now)))
              : slot.get(parts.source(slot).orElseThrow()).names();
      names.put(slot, merged);
      merged.stream()
          .filter(name -> isNamed(slot, winner, name))
          .forEach(name -> owners.put(name, slot));
    }
    var table = new LinkedHashSet<SubMeshName>();
    for (int index = 0; index < parts.kept().size(); index++) {
      Slot<ComparedSubMesh> slot = parts.kept().get(index);
      for (String name : uncontested(slot, names.getOrDefault(slot, List.of()), owners, referee)) {
        table.add(new SubMeshName(index, name));
      }
    }
    return inOurOrder(table, parts);
  }

  /** A submesh's new name takes the place of its old one, and other new names come last. */
  private static List<SubMeshName> inOurOrder(Set<SubMeshName> table, SubMeshLineup parts) {
    var firstNames = new HashMap<Integer, SubMeshName>();
    table.forEach(entry -> firstNames.putIfAbsent(entry.subMesh(), entry));
    var ordered = new LinkedHashSet<SubMeshName>();
    for (SubMeshName entry : parts.meshes().ours().subMeshNames()) {
      int index = parts.mergedTarget(parts.targetNumber(OURS, entry.subMesh() + 1)) - 1;
      var same = new SubMeshName(index, entry.name());
      ordered.add(table.contains(same) ? same : firstNames.getOrDefault(index, same));
    }
    ordered.retainAll(table);
    ordered.addAll(table);
    return List.copyOf(ordered);
  }

  private static boolean isNamed(Slot<ComparedSubMesh> slot, Side side, String name) {
    return slot.has(side) && slot.get(side).names().contains(name);
  }

  /** A submesh whose new name the winner gave to another keeps the names it has there. */
  private static List<String> uncontested(
      Slot<ComparedSubMesh> slot,
      List<String> names,
      Map<String, Slot<ComparedSubMesh>> owners,
      Referee referee) {
    Side winner = referee.winner();
    for (String name : names) {
      Slot<ComparedSubMesh> owner = owners.getOrDefault(name, slot);
      if (!name.isEmpty()
          && !isNamed(slot, winner, name)
          && owner != slot
          && !isNamed(owner, winner.other(), name)) {
        referee.conflict(
            name, side -> "name given to submesh " + (side == winner ? owner : slot).index(side));
        return slot.has(winner) ? slot.get(winner).names() : List.of();
      }
    }
    return names;
  }
}
