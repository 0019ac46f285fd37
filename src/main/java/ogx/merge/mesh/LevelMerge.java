package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diff.model.ComparedSubMesh;
import ogx.merge.base.Gap;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.Lod;
import ogx.mesh.Lod.Faces;
import ogx.mesh.Lod.Generated;
import ogx.mesh.Lod.Level;
import ogx.mesh.Lod.Manual;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import ogx.mesh.remap.VertexSets;
import org.jspecify.annotations.Nullable;

/**
 * Merges levels of detail: level by level while all sides have levels of the same kinds, and
 * otherwise as a whole.
 */
final class LevelMerge {
  /** Faces of the merge, and the side whose buffer they still are a window on, if any. */
  private record Chosen(Faces faces, @Nullable Side from) {}

  private final SubMeshLineup parts;
  private final List<SubMesh> merged;
  private final Map<Integer, MergedGeometry> geometries;
  private final Referee referee;
  private final Sides<List<Level>> levels;
  private final Map<Slot<ComparedSubMesh>, MatchedPart> matched = new HashMap<>();

  LevelMerge(
      SubMeshLineup parts,
      List<SubMesh> merged,
      Map<Integer, MergedGeometry> geometries,
      Referee referee) {
    this.parts = parts;
    this.merged = merged;
    this.geometries = geometries;
    this.referee = referee;
    levels = parts.meshes().map(VertexSets::levels);
    geometries
        .values()
        .forEach(
            geometry ->
                geometry.merge().set().parts().forEach(part -> matched.put(part.slot(), part)));
  }

  @Nullable Lod merge() {
    Sides<List<?>> kinds = levels.map(list -> list.stream().map(Level::getClass).toList());
    boolean alike = kinds.ours().equals(kinds.base()) && kinds.theirs().equals(kinds.base());
    if (alike && levels.base().isEmpty()) {
      return parts.meshes().ours().lod().orElse(null);
    }
    Sides<String> strategies = parts.meshes().map(mesh -> mesh.lod().map(Lod::strategy).orElse(""));
    if (alike && strategies.ours().equals(strategies.theirs())) {
      List<Level> outline = mergedOutline();
      if (directions(outline).equals(directions(levels.ours()))
          || directions(outline).equals(directions(levels.theirs()))) {
        return new Lod(strategies.ours(), withFaces(outline, null));
      }
    }
    Side side = wholeSource();
    return levels.get(side).isEmpty()
        ? null
        : new Lod(strategies.get(side), withFaces(levels.get(side), side));
  }

  /** Ogre needs the levels in order, which two changes of their distances can upset. */
  private static List<Boolean> directions(List<Level> list) {
    return IntStream.range(1, list.size())
        .mapToObj(at -> list.get(at).value() > list.get(at - 1).value())
        .toList();
  }

  private List<Level> mergedOutline() {
    var outline = new ArrayList<Level>();
    for (int index = 0; index < levels.base().size(); index++) {
      int at = index;
      String subject = "LOD " + (at + 1);
      Sides<Level> level = levels.map(list -> list.get(at));
      float value = referee.pickNumber(subject, "starts at", level.map(Level::value));
      outline.add(
          level.base() instanceof Manual
              ? new Manual(
                  value, referee.pick(subject, "mesh", level.map(LevelMerge::file), name -> name))
              : new Generated(value, List.of()));
    }
    return outline;
  }

  private static String file(Level level) {
    return level instanceof Manual manual ? manual.meshFile() : "(generated)";
  }

  private Side wholeSource() {
    Sides<String> changes = Sides.of(side -> side == BASE ? "" : change(BASE, side));
    if (!changes.ours().isEmpty() && !changes.theirs().isEmpty()) {
      if (!change(OURS, THEIRS).isEmpty()) {
        return referee.conflict("levels of detail", changes::get);
      }
      return OURS;
    }
    Side side = changes.theirs().isEmpty() ? OURS : THEIRS;
    if (levels.get(side).stream().anyMatch(Generated.class::isInstance)) {
      for (Slot<ComparedSubMesh> slot : parts.kept()) {
        MatchedPart part = matched.get(slot);
        if (!slot.has(side) || (part != null && part.match(side.other()).changesTopology())) {
          String did = slot.has(side) ? "triangles removed or added" : "submesh added";
          return referee.conflict(slot.any().label(), side, changes.get(side), did);
        }
      }
    }
    return side;
  }

  private String change(Side from, Side to) {
    List<Level> old = levels.get(from);
    List<Level> now = levels.get(to);
    if (old.size() != now.size()) {
      return "LOD levels " + old.size() + " -> " + now.size();
    }
    for (int level = 0; level < old.size(); level++) {
      if (Gap.between(old.get(level).value(), now.get(level).value()) == Gap.CHANGE
          || !file(old.get(level)).equals(file(now.get(level)))
          || (old.get(level) instanceof Generated && facesDiffer(level, from, to))) {
        return "LOD " + (level + 1) + " changed";
      }
    }
    Sides<Optional<String>> strategies = parts.meshes().map(mesh -> mesh.lod().map(Lod::strategy));
    return old.isEmpty() || strategies.get(from).equals(strategies.get(to))
        ? ""
        : "LOD strategy "
            + strategies.get(from).orElse("")
            + " -> "
            + strategies.get(to).orElse("");
  }

  private boolean facesDiffer(int level, Side from, Side to) {
    return parts.kept().stream()
        .filter(Slot::isComplete)
        .anyMatch(slot -> !compared(slot, level, from).isLike(compared(slot, level, to)));
  }

  private Faces stored(Slot<ComparedSubMesh> slot, int level, Side side) {
    return ((Generated) levels.get(side).get(level)).faces().get(slot.index(side));
  }

  private LevelFaces compared(Slot<ComparedSubMesh> slot, int level, Side side) {
    Operation operation = slot.get(side).subMesh().operation();
    MatchedVertices set = geometry(slot).orElseThrow().set();
    return new LevelFaces(side, stored(slot, level, side), operation, set);
  }

  private Optional<GeometryMerge> geometry(Slot<ComparedSubMesh> slot) {
    return Optional.ofNullable(geometries.get(parts.targetNumber(slot))).map(MergedGeometry::merge);
  }

  /** Fills in the generated levels' faces: one side's, or for null the merged ones. */
  private List<Level> withFaces(List<Level> outline, @Nullable Side source) {
    List<List<Faces>> faces =
        outline.stream().<List<Faces>>map(unused -> new ArrayList<>()).toList();
    for (int index = 0; index < merged.size(); index++) {
      var chosen = new HashMap<Integer, Chosen>();
      for (int level = 0; level < outline.size(); level++) {
        if (outline.get(level) instanceof Generated) {
          chosen.put(level, source == null ? mergeFaces(index, level) : take(index, level, source));
        }
      }
      // Levels can share a buffer only if all of them come from one side.
      boolean oneSide =
          chosen.values().stream().allMatch(each -> each.from != null)
              && chosen.values().stream().map(Chosen::from).distinct().count() == 1;
      chosen.forEach(
          (level, each) ->
              faces.get(level).add(oneSide ? each.faces : Faces.of(each.faces.indices())));
    }
    return IntStream.range(0, outline.size())
        .mapToObj(
            level ->
                outline.get(level) instanceof Generated generated
                    ? new Generated(generated.value(), faces.get(level))
                    : outline.get(level))
        .toList();
  }

  private Chosen mergeFaces(int index, int level) {
    Slot<ComparedSubMesh> slot = parts.kept().get(index);
    MatchedPart part = matched.get(slot);
    if (part == null) {
      return take(index, level, parts.source(slot).orElseThrow());
    } else if (part.isDisputed()) {
      return take(index, level, referee.winner());
    }
    Sides<LevelFaces> faces = Sides.of(side -> compared(slot, level, side));
    String subject = slot.any().label() + ", LOD " + (level + 1);
    for (Side side : Side.BOTH) {
      if (faces.get(side).usesRemovedVertices(faces.base())) {
        String did = faces.get(side).changeFrom(faces.base());
        return take(index, level, referee.conflict(subject, side, did, "vertices removed"));
      }
    }
    MergedRows rows = geometry(slot).orElseThrow().rows();
    if (faces.theirs().isLike(faces.ours())) {
      // Only their faces know which copy of a vertex that they split to use.
      return take(index, level, rows.hasCopies() && part.canBeListed() ? THEIRS : OURS);
    } else if (faces.theirs().isLike(faces.base())) {
      return take(index, level, OURS);
    } else if (faces.ours().isLike(faces.base())) {
      return take(index, level, THEIRS);
    }
    Operation operation = merged.get(index).operation();
    boolean wide = stored(slot, level, OURS).buffer().is32Bit();
    return LevelFaces.combined(faces.base(), faces.ours(), faces.theirs(), rows)
        .filter(unused -> part.canBeListed() && operation.equals(PrimitiveFacts.listed(operation)))
        .map(indices -> new Chosen(Faces.of(indices.with32Bit(wide)), null))
        .orElseGet(
            () ->
                take(
                    index,
                    level,
                    referee.conflict(subject, side -> faces.get(side).changeFrom(faces.base()))));
  }

  /** Returns a side's faces. A submesh for which that side has none keeps its full detail. */
  private Chosen take(int index, int level, Side side) {
    Slot<ComparedSubMesh> slot = parts.kept().get(index);
    SubMesh subMesh = merged.get(index);
    GeometryMerge geometry = geometry(slot).orElse(null);
    var full = new Chosen(Faces.of(subMesh.indices()), null);
    if (!slot.has(side) || (geometry == null && parts.source(slot).orElseThrow() != side)) {
      return full;
    }
    Faces faces = stored(slot, level, side);
    Operation operation = slot.get(side).subMesh().operation();
    if (geometry == null) {
      return new Chosen(faces, side);
    } else if (operation.equals(subMesh.operation())) {
      var buffer = geometry.rows().renumbered(side, faces.buffer());
      return new Chosen(new Faces(buffer, faces.start(), faces.count(), faces.bufferLevel()), side);
    } else if (PrimitiveFacts.listed(operation).equals(subMesh.operation())) {
      var listed = compared(slot, level, side).listed();
      return new Chosen(Faces.of(geometry.rows().renumbered(side, listed)), null);
    }
    // Their list cannot join our strip. Ours serves if it has the same faces.
    boolean oursServes =
        side == THEIRS
            && levels.ours().size() == levels.theirs().size()
            && levels.ours().get(level) instanceof Generated
            && compared(slot, level, OURS).isLike(compared(slot, level, THEIRS));
    if (oursServes) {
      return take(index, level, OURS);
    }
    referee.conflict(
        slot.any().label(),
        side,
        "LOD " + (level + 1) + " changed",
        "operation " + subMesh.operation());
    return full;
  }
}
