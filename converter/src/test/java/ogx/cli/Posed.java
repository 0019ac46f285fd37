package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;

/** The corners of a mesh's triangles, where the real engine or an authoring tool puts them. */
record Posed(List<Vector3d> points) {
  static Posed byEngine(Path mesh, String animation, double time)
      throws IOException, InterruptedException {
    Path obj = Files.createTempFile("posed", ".obj");
    try {
      Cli.Result result =
          Programs.run(
              Path.of(""),
              Programs.engine(),
              mesh,
              "--obj",
              obj,
              "--animation",
              animation,
              "--time",
              time);
      assertEquals(0, result.status(), result.out());
      var points = new ArrayList<Vector3d>();
      var drawn = new BitSet();
      for (String line : Files.readAllLines(obj, StandardCharsets.ISO_8859_1)) {
        String[] words = line.split(" ");
        if (words[0].equals("v")) {
          points.add(point(words));
        } else if (words[0].equals("f")) {
          Arrays.stream(words)
              .skip(1)
              .forEach(corner -> drawn.set(Integer.parseInt(corner.split("/")[0]) - 1));
        }
      }
      return new Posed(drawn.stream().mapToObj(points::get).toList());
    } finally {
      Files.delete(obj);
    }
  }

  /** Reads the rows of a table that start with a label. */
  static Posed inTable(Path table, String label) throws IOException {
    return new Posed(
        Files.readAllLines(table).stream()
            .map(line -> line.split("\t"))
            .filter(cells -> cells[0].equals(label))
            .map(Posed::point)
            .toList());
  }

  private static Vector3d point(String[] words) {
    return new Vector3d(
        Double.parseDouble(words[1]), Double.parseDouble(words[2]), Double.parseDouble(words[3]));
  }

  Vector3d min() {
    return points.stream()
        .collect(() -> new Vector3d(Double.MAX_VALUE), Vector3d::min, Vector3d::min);
  }

  Vector3d max() {
    return points.stream()
        .collect(() -> new Vector3d(-Double.MAX_VALUE), Vector3d::max, Vector3d::max);
  }

  /**
   * Returns how far the furthest point of either is from the other, as a share of this one's size.
   */
  double error(Posed other) {
    return Math.max(reach(other), other.reach(this)) / min().distance(max());
  }

  /** Looks outwards from each point along X, until no nearer one can come. */
  private double reach(Posed other) {
    List<Vector3d> sorted =
        other.points.stream().sorted((a, b) -> Double.compare(a.x, b.x)).toList();
    double[] xs = sorted.stream().mapToDouble(point -> point.x).toArray();
    double furthest = 0;
    for (Vector3d point : points) {
      int found = Arrays.binarySearch(xs, point.x);
      int start = found < 0 ? -found - 1 : found;
      double nearest = Double.POSITIVE_INFINITY;
      for (int at = start; at < xs.length && xs[at] - point.x < nearest; at++) {
        nearest = Math.min(nearest, point.distance(sorted.get(at)));
      }
      for (int at = start - 1; at >= 0 && point.x - xs[at] < nearest; at--) {
        nearest = Math.min(nearest, point.distance(sorted.get(at)));
      }
      furthest = Math.max(furthest, nearest);
    }
    return furthest;
  }
}
