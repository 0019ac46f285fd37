package ogx.xml.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Spelling;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.rules.MeshRules;
import ogx.schema.mesh.Levelofdetail;
import ogx.schema.mesh.Lodfacelist;
import ogx.schema.mesh.Lodgenerated;
import ogx.schema.mesh.Lodmanual;
import org.jspecify.annotations.Nullable;

/** Reads the levels of detail, and restores the index buffers that they shared. */
final class LodReader {
  private static final List<String> STRATEGIES =
      List.of(
          Lod.DEFAULT_STRATEGY,
          "distance_box",
          "pixel_count",
          "screen_ratio_pixel_count",
          "Distance",
          "PixelCount");

  /** One submesh's faces at one level, and where the extensions place them. */
  private record Window(int level, Indices indices, int start, int bufferLevel) {}

  private final BoundDocument document;
  private final MeshTables tables;
  private final Mesh mesh;
  private final int[] originals;

  LodReader(BoundDocument document, MeshTables tables, Mesh mesh) {
    this.document = document;
    this.tables = tables;
    this.mesh = mesh;
    this.originals = IntStream.range(0, mesh.subMeshes().size()).map(this::original).toArray();
  }

  Lod read(Levelofdetail element) {
    List<Object> children = element.getLodmanualOrLodgenerated();
    MeshRules.limitLevels(children.size(), mesh.subMeshes().size(), document.placeOf(element));
    document.checkCount(
        element,
        "numlevels",
        element.getNumlevels(),
        children.size() + 1,
        "levels, the full mesh included");
    List<List<Window>> windows =
        mesh.subMeshes().stream().<List<Window>>map(unused -> new ArrayList<>()).toList();
    for (int level = 1; level <= children.size(); level++) {
      if (children.get(level - 1) instanceof Lodgenerated generated) {
        addWindows(generated, level, windows);
      }
    }
    limitIndices(windows, element);
    List<Lod.Faces[]> faces =
        windows.stream().map(own -> share(own, children.size(), element)).toList();
    var levels = new ArrayList<Lod.Level>();
    for (Object child : children) {
      int level = levels.size() + 1;
      if (child instanceof Lodmanual manual) {
        levels.add(
            new Lod.Manual(
                value(manual, manual.getValue(), manual.getFromdepthsquared()),
                document.name(manual, "meshname", manual.getMeshname())));
      } else if (child instanceof Lodgenerated generated) {
        levels.add(
            new Lod.Generated(
                value(generated, generated.getValue(), generated.getFromdepthsquared()),
                faces.stream().map(own -> own[level]).toList()));
      }
    }
    return new Lod(strategy(element), levels);
  }

  /** A level that lacks a submesh's list draws that submesh's own indices once more. */
  private void limitIndices(List<List<Window>> windows, Levelofdetail element) {
    Set<Indices> stored = Collections.newSetFromMap(new IdentityHashMap<>());
    long drawn = 0;
    for (List<Window> own : windows) {
      for (Window window : own) {
        stored.add(window.indices());
        drawn += window.indices().size();
      }
    }
    mesh.subMeshes().forEach(subMesh -> stored.add(subMesh.indices()));
    MeshRules.limitLodIndices(
        drawn, stored.stream().mapToLong(Indices::size).sum(), document.placeOf(element));
  }

  private String strategy(Levelofdetail element) {
    String strategy =
        element.getStrategy() == null
            ? Lod.DEFAULT_STRATEGY
            : document.name(element, "strategy", element.getStrategy());
    if (!STRATEGIES.contains(strategy)) {
      document
          .diagnostics()
          .warning(
              MeshCode.BAD_VALUE,
              document.placeOf(element),
              "unless the application adds a strategy `"
                  + strategy
                  + "`, Ogre uses "
                  + Lod.DEFAULT_STRATEGY,
              Spelling.hint(strategy, STRATEGIES));
    }
    return strategy;
  }

  private float value(Object level, @Nullable String value, @Nullable String squared) {
    return value == null && squared != null
        ? (float) Math.sqrt(document.real(level, "fromdepthsquared", squared))
        : document.real(level, "value", value);
  }

  private void addWindows(Lodgenerated generated, int level, List<List<Window>> windows) {
    Lodfacelist[] lists = new Lodfacelist[windows.size()];
    for (Lodfacelist list : generated.getLodfacelist()) {
      int number =
          document.natural(list, "submeshindex", list.getSubmeshindex(), Integer.MAX_VALUE);
      int index = tables.numbers.findSubMesh(number, list, "lodfacelist", "a lodfacelist");
      if (index >= 0) {
        if (lists[index] != null) {
          document
              .diagnostics()
              .error(
                  MeshCode.DUPLICATE_ITEM,
                  document.placeOf(list),
                  "submesh " + number + " has a second lodfacelist in one level");
        }
        lists[index] = list;
      }
    }
    for (int index = 0; index < lists.length; index++) {
      List<Window> own = windows.get(index);
      if (lists[index] != null) {
        own.add(window(lists[index], level, index));
      } else if (originals[index] != index) {
        own.add(windows.get(originals[index]).get(own.size()));
      } else {
        document
            .diagnostics()
            .warning(
                MeshCode.MISSING_VALUE,
                document.placeOf(generated),
                "level "
                    + level
                    + " has no lodfacelist for submesh "
                    + tables.numbers.subMeshes().numberAt(index)
                    + ", which keeps all its faces",
                tables.numbers.isNumbered()
                    ? "`ogx modify --lod` makes the levels anew"
                    : "inserting a submesh shifts the indices of all later ones; "
                        + MeshNumbers.SAFE_WAY);
        own.add(new Window(level, mesh.subMeshes().get(index).indices(), 0, 0));
      }
    }
  }

  /** Returns the submesh that this one is a copy of, if the same faces fit both, or else itself. */
  private int original(int index) {
    int original = tables.numbers.subMeshes().originals().getOrDefault(index, index);
    SubMesh copy = mesh.subMeshes().get(index);
    SubMesh first = mesh.subMeshes().get(original);
    return copy.operation().equals(first.operation())
            && mesh.geometryOf(copy).vertexCount() == mesh.geometryOf(first).vertexCount()
            && copy.indices().equals(first.indices())
        ? original
        : index;
  }

  private Window window(Lodfacelist list, int level, int index) {
    SubMesh subMesh = mesh.subMeshes().get(index);
    Numbering vertices = tables.numbers.vertices(subMesh.geometry().isPresent() ? index + 1 : 0);
    boolean wide =
        list.getUse32Bitindexes() == null
            ? subMesh.indices().is32Bit()
            : document.flag(list, "ogx:use32bitindexes", list.getUse32Bitindexes());
    FaceTable table = tables.faces(list);
    if (vertices.isIntact()) {
      document.checkCount(list, "numfaces", list.getNumfaces(), table.rowCount(), "faces");
    }
    return new Window(
        level,
        table.indices(list, list.getTail(), subMesh.operation(), vertices, wide),
        list.getStart() == null
            ? 0
            : document.natural(list, "ogx:start", list.getStart(), Integer.MAX_VALUE),
        list.getBufferLevel() == null
            ? 0
            : document.natural(
                list, "ogx:buffer-level", list.getBufferLevel(), MeshRules.MAX_PARTS));
  }

  /** Returns a submesh's faces by level. Windows that no longer agree get buffers of their own. */
  private Lod.Faces[] share(List<Window> windows, int levelCount, Levelofdetail element) {
    var groups = new TreeMap<Integer, List<Window>>();
    int[] owners = new int[levelCount + 1];
    for (Window window : windows) {
      boolean shares = window.bufferLevel() < window.level() && owners[window.bufferLevel()] > 0;
      owners[window.level()] = shares ? owners[window.bufferLevel()] : window.level();
      groups.computeIfAbsent(owners[window.level()], unused -> new ArrayList<>()).add(window);
    }
    Lod.Faces[] faces = new Lod.Faces[levelCount + 1];
    groups.forEach(
        (owner, group) -> {
          Indices buffer = overlay(group);
          if (buffer == null) {
            document
                .diagnostics()
                .note(
                    MeshCode.STALE_EXTENSION,
                    document.placeOf(element),
                    "levels of detail no longer fit the indices that they shared, so each gets its own");
          }
          for (Window window : group) {
            faces[window.level()] =
                buffer == null
                    ? Lod.Faces.of(window.indices())
                    : new Lod.Faces(
                        buffer,
                        window.start(),
                        window.indices().size(),
                        window.level() == owner ? 0 : window.bufferLevel());
          }
        });
    return faces;
  }

  /** Returns the buffer that the windows cover without a gap and without contradiction. */
  private static @Nullable Indices overlay(List<Window> group) {
    long size =
        group.stream()
            .mapToLong(window -> (long) window.start() + window.indices().size())
            .max()
            .orElse(0);
    if (size > group.stream().mapToLong(window -> window.indices().size()).sum()) {
      return null;
    }
    int[] buffer = new int[(int) size];
    Arrays.fill(buffer, -1);
    for (Window window : group) {
      for (int i = 0; i < window.indices().size(); i++) {
        int at = window.start() + i;
        if (buffer[at] >= 0 && buffer[at] != window.indices().get(i)) {
          return null;
        }
        buffer[at] = window.indices().get(i);
      }
    }
    return IntStream.of(buffer).anyMatch(index -> index < 0)
        ? null
        : Indices.of(buffer).with32Bit(group.get(0).indices().is32Bit());
  }
}
