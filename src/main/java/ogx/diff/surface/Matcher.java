package ogx.diff.surface;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import ogx.diff.report.NoiseLimits;
import ogx.mesh.Attribute;
import ogx.mesh.Semantic;

/**
 * Pairs the primitives of two surfaces in rounds, each on what the earlier ones left: equal ones,
 * those in the same place, those flipped, and last those whose vertices moved. A round gives each
 * vertex a key and looks primitives up by the hash of their keys, so it takes linear time.
 */
public final class Matcher {
  /** How many primitives of one key are weighed against each other. */
  private static final int CANDIDATES = 32;

  /** Float noise as a share of the size. Wider tolerances are reached from here in steps. */
  private static final double FINE = 1e-5;

  /** Cells to a unit when attributes are rounded for a key: far coarser than their noise. */
  private static final int FINE_CELLS = 2000;

  private static final int COARSE_CELLS = 50;

  /** Which of the primitives with the right key a round takes. */
  private enum Take {
    FIRST,
    /** The first, where equal keys prove that nothing changed. */
    EQUAL,
    UNCHANGED,
    CLOSEST
  }

  private record Keys(long[] before, long[] after) {}

  private final DrawnSurface before;
  private final DrawnSurface after;
  private final Match match;
  private final List<Attribute> oldColumns = new ArrayList<>();
  private final List<Attribute> newColumns = new ArrayList<>();
  private final List<Channel> channels = new ArrayList<>();

  /** For each old vertex, 1 plus the last new one that was found to be the same. */
  private final int[] twins;

  private Matcher(DrawnSurface before, DrawnSurface after, Motion motion, NoiseLimits noise) {
    this.before = before;
    this.after = after;
    match = new Match(before, after);
    twins = new int[before.vertexCount()];
    for (Attribute column : before.vertices().geometry().attributes()) {
      after
          .vertices()
          .geometry()
          .find(column.semantic(), column.set())
          .ifPresent(
              other -> {
                channels.add(Channel.of(column, other, motion, noise));
                if (column.type().components() == other.type().components()) {
                  oldColumns.add(column);
                  newColumns.add(other);
                }
              });
    }
    VertexInfluences oldWeights = before.vertices().influences();
    VertexInfluences newWeights = after.vertices().influences();
    if (!oldWeights.isEmpty() && !newWeights.isEmpty()) {
      channels.add(Channel.of(oldWeights, newWeights, Integer::toString, noise));
    }
  }

  /** Matches the old surface, taken through a motion, with the new one. */
  public static Match match(
      DrawnSurface before, DrawnSurface after, Motion motion, NoiseLimits noise) {
    var matcher = new Matcher(before, after, motion, noise);
    if (before.shape().equals(after.shape())) {
      if (motion.isNone()) {
        matcher.round(
            new Keys(before.exactKeys(matcher.oldColumns), after.exactKeys(matcher.newColumns)),
            matcher.keysTellAll() ? Take.EQUAL : Take.FIRST,
            false);
      }
      if (!matcher.match.isSettled()) {
        matcher.matchLoosely(motion, noise.distance());
      }
    }
    return matcher.match;
  }

  /** Returns whether exact keys cover every shared column, with no value rounded to a float. */
  private boolean keysTellAll() {
    long shared =
        before.vertices().geometry().attributes().stream()
            .filter(
                column ->
                    after.vertices().geometry().find(column.semantic(), column.set()).isPresent())
            .count();
    return shared == oldColumns.size()
        && Stream.concat(oldColumns.stream(), newColumns.stream())
            .map(Attribute::type)
            .allMatch(type -> type.isFloat() || type.size() < Float.BYTES * type.components());
  }

  private void matchLoosely(Motion motion, double distance) {
    float[] oldPoints = motion.apply(before.positions());
    double fine = Math.min(distance, FINE * after.box().size());
    Keys places = places(oldPoints, fine);
    boolean triangles = before.shape().equals(DrawnSurface.Shape.TRIANGLE);
    // Rounding splits some equal values, so it is tried on several grids.
    round(refined(places, FINE_CELLS, 0.37), Take.UNCHANGED, false);
    round(refined(places, FINE_CELLS, 0.87), Take.UNCHANGED, false);
    round(refined(places, COARSE_CELLS, 0.37), Take.UNCHANGED, false);
    round(places, Take.UNCHANGED, false);
    if (triangles) {
      round(places, Take.UNCHANGED, true);
    }
    round(places, Take.CLOSEST, false);
    if (triangles) {
      round(places, Take.CLOSEST, true);
    }
    for (double radius = fine; radius > 0 && radius < distance && !match.isSettled(); ) {
      radius = Math.min(distance, 8 * radius);
      round(places(oldPoints, radius), Take.UNCHANGED, false);
    }
    if (!match.isSettled()) {
      matchMoved(places, triangles);
    }
  }

  private void matchMoved(Keys places, boolean triangles) {
    boolean sameRows =
        before.vertices().geometry().vertexCount() == after.vertices().geometry().vertexCount()
            && match.keepsRows();
    Keys rows = new Keys(rows(before), rows(after));
    boolean anchored = match.removed().cardinality() < before.primitiveCount();
    if (sameRows && anchored) {
      round(rows, Take.FIRST, false);
    }
    if (triangles) {
      MatchSpreading.spread(match, places.before, places.after);
    }
    int uv = oldColumns.stream().map(Attribute::semantic).toList().indexOf(Semantic.TEXCOORD);
    if (uv >= 0 && !match.isSettled()) {
      round(
          new Keys(
              rounded(before, new long[before.vertexCount()], oldColumns.get(uv), 1e4, 0.37),
              rounded(after, new long[after.vertexCount()], newColumns.get(uv), 1e4, 0.37)),
          Take.CLOSEST,
          false);
      if (triangles) {
        MatchSpreading.spread(match, places.before, places.after);
      }
    }
    if (sameRows) {
      round(rows, Take.FIRST, false);
    }
  }

  private static long[] rows(DrawnSurface surface) {
    long[] rows = new long[surface.vertexCount()];
    Arrays.setAll(rows, surface::row);
    return rows;
  }

  /** Numbers the places of all vertices, from 0 to below the two vertex counts together. */
  private Keys places(float[] oldPoints, double radius) {
    var clusters = new Clusters(before.vertexCount() + after.vertexCount(), radius);
    var keys = new Keys(new long[before.vertexCount()], new long[after.vertexCount()]);
    Arrays.setAll(keys.before, vertex -> clusters.add(oldPoints, vertex));
    Arrays.setAll(keys.after, vertex -> clusters.add(after.positions(), vertex));
    Arrays.setAll(keys.before, vertex -> clusters.number((int) keys.before[vertex]));
    Arrays.setAll(keys.after, vertex -> clusters.number((int) keys.after[vertex]));
    return keys;
  }

  /** Adds rounded attributes to the keys, which spreads out a pile of coincident primitives. */
  private Keys refined(Keys places, int cells, double shift) {
    var keys = new Keys(places.before.clone(), places.after.clone());
    for (int i = 0; i < oldColumns.size() && !match.isSettled(); i++) {
      if (oldColumns.get(i).semantic() != Semantic.POSITION) {
        rounded(before, keys.before, oldColumns.get(i), cells, shift);
        rounded(after, keys.after, newColumns.get(i), cells, shift);
      }
    }
    return keys;
  }

  private static long[] rounded(
      DrawnSurface surface, long[] keys, Attribute column, double cells, double shift) {
    for (int vertex = 0; vertex < keys.length; vertex++) {
      for (int component = 0; component < column.type().components(); component++) {
        keys[vertex] =
            LongNumbering.mix(
                keys[vertex],
                (long) Math.floor(column.get(surface.row(vertex), component) * cells + shift));
      }
    }
    return keys;
  }

  private void round(Keys keys, Take take, boolean flipped) {
    if (match.isSettled()) {
      return;
    }
    int[] waiting = members(match.added());
    int[] next = new int[waiting.length];
    var heads = new LongNumbering(waiting.length);
    // Hashing apart from the table lets the processor overlap the cache misses of each loop.
    long[] newKeys = keysOf(after, waiting, keys.after, flipped);
    for (int entry = waiting.length - 1; entry >= 0; entry--) {
      next[entry] = heads.put(newKeys[entry], entry);
    }
    int[] seeking = members(match.removed());
    long[] oldKeys = keysOf(before, seeking, keys.before, false);
    for (int at = 0; at < seeking.length; at++) {
      int head = heads.get(oldKeys[at]);
      int chosen = choose(seeking[at], head, waiting, next, keys, take, flipped);
      if (chosen >= 0) {
        // The head takes the place of the chosen one, and leaves the chain.
        waiting[chosen] = waiting[head];
        heads.put(oldKeys[at], next[head]);
      }
    }
  }

  private static long[] keysOf(
      DrawnSurface surface, int[] primitives, long[] vertexKeys, boolean flipped) {
    long[] keys = new long[primitives.length];
    Arrays.setAll(keys, at -> surface.key(primitives[at], vertexKeys, flipped));
    return keys;
  }

  private static int[] members(BitSet set) {
    int[] members = new int[set.cardinality()];
    for (int i = 0; i < members.length; i++) {
      members[i] = set.nextSetBit(i == 0 ? 0 : members[i - 1] + 1);
    }
    return members;
  }

  /** Pairs a primitive with the best of a chain, and returns that entry, or -1 for none. */
  private int choose(
      int primitive, int head, int[] waiting, int[] next, Keys keys, Take take, boolean flipped) {
    int size = before.shape().corners();
    int firstTurn = flipped ? size : 0;
    int best = -1;
    int bestTurn = 0;
    double least = take == Take.UNCHANGED ? Double.MIN_VALUE : Double.POSITIVE_INFINITY;
    int entry = head;
    for (int tried = 0;
        entry >= 0 && tried < CANDIDATES && least > 0;
        tried++, entry = next[entry]) {
      for (int turn = firstTurn; turn < firstTurn + (before.shape().cyclic() ? size : 1); turn++) {
        if (least > 0 && aligns(primitive, waiting[entry], turn, keys)) {
          double cost =
              take == Take.FIRST || take == Take.EQUAL
                  ? 0
                  : cost(primitive, waiting[entry], turn, least);
          if (cost < least) {
            least = cost;
            best = entry;
            bestTurn = turn;
          }
        }
      }
    }
    if (best >= 0) {
      match.pair(primitive, waiting[best], bestTurn);
      if (least == 0 && take != Take.FIRST) {
        match.markUnchanged(primitive);
      }
    }
    return best;
  }

  private boolean aligns(int oldPrimitive, int newPrimitive, int turn, Keys keys) {
    for (int corner = 0; corner < before.shape().corners(); corner++) {
      if (keys.before[before.vertex(oldPrimitive, corner)]
          != keys.after[match.newVertex(newPrimitive, turn, corner)]) {
        return false;
      }
    }
    return true;
  }

  /** Sums the changes at all corners, and stops once they reach a bound. */
  private double cost(int oldPrimitive, int newPrimitive, int turn, double bound) {
    double cost = 0;
    for (int corner = 0; corner < before.shape().corners() && cost < bound; corner++) {
      int oldVertex = before.vertex(oldPrimitive, corner);
      int newVertex = match.newVertex(newPrimitive, turn, corner);
      double change = 0;
      for (int i = 0; i < channels.size() && twins[oldVertex] != newVertex + 1; i++) {
        change +=
            Math.min(
                Float.MAX_VALUE,
                channels.get(i).change(before.row(oldVertex), after.row(newVertex)));
      }
      twins[oldVertex] = change == 0 ? newVertex + 1 : twins[oldVertex];
      cost += change;
    }
    return cost;
  }
}
