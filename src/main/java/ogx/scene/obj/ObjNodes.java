package ogx.scene.obj;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.geometry.Partition;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.io.Refusal;
import ogx.scene.Instance;
import ogx.scene.Layer;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.SceneNode;
import ogx.scene.UvSet;
import org.joml.Matrix4d;

/** Cuts an OBJ file's faces into nodes, each with its own share of the file's pools. */
final class ObjNodes {
  private final ObjFile obj;
  private final List<SceneMaterial> materials;
  private final Diagnostics diagnostics;
  private final Pool positions;
  private final Pool uvs;
  private final Pool normals;
  private final double colourRange;

  ObjNodes(ObjFile obj, List<SceneMaterial> materials, Diagnostics diagnostics) {
    this.obj = obj;
    this.materials = materials;
    this.diagnostics = diagnostics;
    positions = new Pool(obj.positions, 3, obj.cornerPositions);
    uvs = new Pool(obj.uvs, 2, obj.cornerUvs);
    normals = new Pool(obj.normals, 3, obj.cornerNormals);
    boolean bytes = IntStream.range(0, obj.colours.size()).anyMatch(i -> obj.colours.get(i) >= 2);
    colourRange = bytes ? 255 : 1;
  }

  List<SceneNode> build(String fileName) {
    checkIndices();
    boolean byObject = obj.runs.stream().anyMatch(run -> !run.object().isEmpty());
    Map<String, Integer> firstRuns = new HashMap<>();
    var groups = new Partition(obj.runs.size());
    for (int run = 0; run < obj.runs.size(); run++) {
      firstRuns.putIfAbsent(name(run, byObject), run);
      groups.join(run, firstRuns.getOrDefault(name(run, byObject), run));
    }
    if (!byObject) {
      joinSmoothedGroups(groups);
    }
    Map<Integer, IntList> parts = new LinkedHashMap<>();
    for (int run = 0; run < obj.runs.size(); run++) {
      parts.computeIfAbsent(groups.leader(run), unused -> new IntList()).add(run);
    }
    List<SceneNode> nodes = new ArrayList<>();
    parts.forEach(
        (first, runs) -> {
          String name = name(first, byObject).isEmpty() ? fileName : name(first, byObject);
          nodes.add(
              new SceneNode(
                  name,
                  SceneNode.NO_PARENT,
                  new Matrix4d(),
                  List.of(instance(name, runs.toArray()))));
        });
    return nodes;
  }

  private String name(int run, boolean byObject) {
    return byObject ? obj.runs.get(run).object() : obj.runs.get(run).group();
  }

  private void checkIndices() {
    boolean alike = uvs.followsPositions && normals.followsPositions;
    for (int face = 0; face < obj.faceLines.size(); face++) {
      int end = obj.faceStarts.get(face + 1);
      for (int corner = obj.faceStarts.get(face); corner < end; corner++) {
        if (positions.lacks(corner)) {
          throw new Refusal(
              FileCode.INDEX_OUT_OF_RANGE,
              placeOf(face),
              "a face uses vertex "
                  + (obj.cornerPositions.get(corner) + 1)
                  + ", but the file has only "
                  + obj.positions.size() / 3);
        }
        if (!alike && (uvs.lacks(corner) || normals.lacks(corner))) {
          diagnostics.warning(
              SceneCode.SCENE_DATA_DROPPED,
              placeOf(face),
              "a face uses a "
                  + (uvs.lacks(corner) ? "`vt`" : "`vn`")
                  + " that the file does not have");
        }
      }
    }
  }

  private Place placeOf(int face) {
    return obj.file.atLine(obj.faceLines.get(face), 1);
  }

  /** Groups are often patches of one surface, whose made normals would show a seam if cut apart. */
  private void joinSmoothedGroups(Partition groups) {
    int[] users = new int[obj.positions.size() / 3];
    Arrays.fill(users, ObjFile.NONE);
    for (int run = 0; run < obj.runs.size(); run++) {
      if (obj.runs.get(run).smoothing() == 0) {
        continue;
      }
      int end = obj.faceStarts.get(obj.endOf(run));
      for (int corner = obj.faceStarts.get(obj.runs.get(run).firstFace()); corner < end; corner++) {
        if (obj.cornerNormals.get(corner) == Layer.MISSING) {
          int point = obj.cornerPositions.get(corner);
          if (users[point] != ObjFile.NONE) {
            groups.join(run, users[point]);
          }
          users[point] = run;
        }
      }
    }
  }

  private Instance instance(String name, int[] runs) {
    int faceCount =
        IntStream.of(runs).map(run -> obj.endOf(run) - obj.runs.get(run).firstFace()).sum();
    int[] starts = new int[faceCount + 1];
    int[] materialIds = new int[faceCount];
    Map<SceneMaterial, Integer> used = new LinkedHashMap<>();
    Map<Integer, IntList> smoothed = new LinkedHashMap<>();
    int next = 0;
    for (int index : runs) {
      ObjFile.Run run = obj.runs.get(index);
      int material =
          run.material() == ObjFile.NONE
              ? ObjFile.NONE
              : used.computeIfAbsent(materials.get(run.material()), unused -> used.size());
      IntList group = smoothed.computeIfAbsent(run.smoothing(), unused -> new IntList());
      for (int face = run.firstFace(), end = obj.endOf(index); face < end; face++, next++) {
        if (run.smoothing() > 0) {
          group.add(next);
        }
        materialIds[next] = material;
        starts[next + 1] = starts[next] + obj.faceStarts.get(face + 1) - obj.faceStarts.get(face);
      }
    }
    int[] points = positions.indicesOf(runs, starts[faceCount]);
    int[] usedPoints = positions.renumber(points);
    var mesh = new SceneMesh(name, positions.valuesOf(usedPoints), starts, points);
    uvs.share(runs, points, usedPoints)
        .ifPresent(layer -> mesh.uvSets.add(new UvSet("", 0, layer)));
    mesh.normals = normals.share(runs, points, usedPoints).orElse(null);
    mesh.colours = obj.colours.size() == 0 ? null : new Layer(4, colours(usedPoints), points);
    // The id after the last material stands for none.
    int none = used.size();
    Arrays.setAll(
        materialIds, face -> materialIds[face] == ObjFile.NONE ? none : materialIds[face]);
    mesh.materialIds = materialIds;
    if (smoothed.size() > 1 || !smoothed.containsKey(ObjFile.NONE)) {
      mesh.smoothingGroups = smoothingMasks(mesh, smoothed);
    }
    return Instance.rigid(mesh, new Matrix4d(), List.copyOf(used.keySet()));
  }

  private double[] colours(int[] points) {
    double[] values = new double[points.length * 4];
    for (int at = 0; at < values.length; at++) {
      int from = points[at / 4] * 4;
      double value = from < obj.colours.size() ? obj.colours.get(from + at % 4) : Double.NaN;
      values[at] = Double.isNaN(value) ? 1 : value / colourRange;
    }
    return values;
  }

  /** OBJ has any number of groups and a mask has 32 bits, so groups that never meet share a bit. */
  private int[] smoothingMasks(SceneMesh mesh, Map<Integer, IntList> groups) {
    int[] masks = new int[mesh.faceCount()];
    int[] takenAt = new int[mesh.controlPointCount()];
    groups.forEach(
        (number, faces) -> {
          if (number <= 0) {
            return;
          }
          int taken = 0;
          for (int face : faces.toArray()) {
            for (int corner = mesh.faceStarts[face]; corner < mesh.faceStarts[face + 1]; corner++) {
              taken |= takenAt[mesh.corners[corner]];
            }
          }
          if (taken == -1) {
            diagnostics.warning(
                SceneCode.SCENE_DATA_GUESSED,
                obj.file,
                "smoothing group "
                    + number
                    + " touches 32 others, and is smoothed with one of them");
          }
          int bit = taken == -1 ? Integer.MIN_VALUE : Integer.lowestOneBit(~taken);
          for (int face : faces.toArray()) {
            masks[face] = bit;
            for (int corner = mesh.faceStarts[face]; corner < mesh.faceStarts[face + 1]; corner++) {
              takenAt[mesh.corners[corner]] |= bit;
            }
          }
        });
    return masks;
  }

  /** The values of one kind in the whole file, and which of them each corner uses. */
  private final class Pool {
    private final DoubleList values;
    private final int components;
    private final IntList indices;

    /** For each value, 1 more than its index in the share being made; 0 between calls. */
    private final int[] renumbered;

    /** Scans and game meshes have one value for each point, and then one numbering serves. */
    private final boolean followsPositions;

    Pool(DoubleList values, int components, IntList indices) {
      this.values = values;
      this.components = components;
      this.indices = indices;
      this.renumbered = new int[values.size() / components];
      this.followsPositions =
          renumbered.length == obj.positions.size() / 3
              && indices.hasSameValuesAs(obj.cornerPositions);
    }

    boolean lacks(int corner) {
      return indices.get(corner) >= renumbered.length;
    }

    /** Returns nothing if no corner of the runs has a value. */
    Optional<Layer> share(int[] runs, int[] points, int[] usedPoints) {
      if (followsPositions) {
        return Optional.of(new Layer(components, valuesOf(usedPoints), points));
      }
      int[] own = indicesOf(runs, points.length);
      int[] used = renumber(own);
      return used.length == 0
          ? Optional.empty()
          : Optional.of(
              new Layer(components, valuesOf(used), Arrays.equals(own, points) ? points : own));
    }

    int[] indicesOf(int[] runs, int cornerCount) {
      int[] own = new int[cornerCount];
      int at = 0;
      for (int run : runs) {
        int first = obj.faceStarts.get(obj.runs.get(run).firstFace());
        int count = obj.faceStarts.get(obj.endOf(run)) - first;
        indices.copy(first, own, at, count);
        at += count;
      }
      return own;
    }

    /** Numbers the values by first use, in place, and returns their indices in the file. */
    int[] renumber(int[] own) {
      var used = new IntList();
      for (int corner = 0; corner < own.length; corner++) {
        int index = own[corner];
        if (index == Layer.MISSING || index >= renumbered.length) {
          own[corner] = Layer.MISSING;
          continue;
        }
        if (renumbered[index] == 0) {
          used.add(index);
          renumbered[index] = used.size();
        }
        own[corner] = renumbered[index] - 1;
      }
      int[] result = used.toArray();
      for (int index : result) {
        renumbered[index] = 0;
      }
      return result;
    }

    double[] valuesOf(int[] used) {
      double[] share = new double[used.length * components];
      for (int value = 0; value < used.length; value++) {
        for (int i = 0; i < components; i++) {
          share[value * components + i] = values.get(used[value] * components + i);
        }
      }
      return share;
    }
  }
}
