package ogx.animation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Tells a different pose from different bone axes, for one skeleton as two files have it.
 *
 * <p>A bone that is turned otherwise in the second file may be posed, or its tool may only have
 * chosen other axes for it, as Blender does on import. Its children tell which: posing a bone takes
 * them along, so their offsets in its own space stay the same, while new axes change those offsets.
 * A bone without children does as its parent does.
 */
public final class BoneAxes {
  /**
   * One bone in both files, each in the same world axes.
   *
   * @param parent an earlier index, or {@link BoneNames#NONE}
   */
  public record Twin(int parent, NodeTransform own, NodeTransform other) {}

  /** Where a child is in its parent's axes, as directions. */
  private record Offset(Vector3dc own, Vector3dc other) {}

  /** Offsets agree if they differ by no more than this share of their length. */
  private static final double SLACK = 0.02;

  /** The cosine of half of 0.1°. */
  private static final double SAME_TURN = 0.9999996;

  /** The 24 turns that take each axis onto an axis, with no turn first. */
  private static final List<Quaterniondc> AXIS_TURNS = axisTurns();

  private final List<Twin> twins;
  private final double size;
  private final List<List<Offset>> offsets = new ArrayList<>();
  private final List<Quaterniondc> turns = new ArrayList<>();

  /**
   * Compares the bones.
   *
   * @param sameTool whether to take it that a bone has the same axes where nothing tells
   */
  public BoneAxes(List<Twin> twins, boolean sameTool) {
    this.twins = twins;
    size = sizeRatio(twins).orElse(1.0);
    twins.forEach(twin -> offsets.add(new ArrayList<>()));
    for (Twin child : children(twins)) {
      Twin parent = twins.get(child.parent);
      Vector3d own = child.own.translation().sub(parent.own.translation(), new Vector3d());
      Vector3d other = child.other.translation().sub(parent.other.translation(), new Vector3d());
      // A child at another distance has slid, and says nothing of its parent's axes.
      if (Math.abs(other.length() / (size * own.length()) - 1) <= SLACK) {
        offsets
            .get(child.parent)
            .add(
                new Offset(
                    parent.own.rotation().transformInverse(own.normalize()),
                    parent.other.rotation().transformInverse(other.normalize())));
      }
    }
    chooseTurns(sameTool);
  }

  /** Returns how many times longer the other file's bones are, if any has a length. */
  public static Optional<Double> sizeRatio(List<Twin> twins) {
    double[] ratios =
        children(twins).stream()
            .mapToDouble(child -> otherLength(twins, child) / ownLength(twins, child))
            .filter(ratio -> ratio > 0)
            .sorted()
            .toArray();
    if (ratios.length == 0) {
      return Optional.empty();
    }
    // Of two in the middle, one may be a root that has walked away.
    double low = ratios[(ratios.length - 1) / 2];
    double high = ratios[ratios.length / 2];
    return Optional.of(low * high > 1 ? low : high);
  }

  /**
   * Returns the turn by which the other file's bone, in its own space, gets the first one's axes.
   */
  public Quaterniondc turn(int bone) {
    return turns.get(bone);
  }

  /** Returns the bones that lie further from their parents than rounding could put them. */
  private static List<Twin> children(List<Twin> twins) {
    List<Twin> all = twins.stream().filter(twin -> twin.parent != BoneNames.NONE).toList();
    double longest = all.stream().mapToDouble(twin -> ownLength(twins, twin)).max().orElse(0);
    return all.stream()
        .filter(twin -> ownLength(twins, twin) > Math.max(1e-3 * longest, 1e-5))
        .toList();
  }

  private static double ownLength(List<Twin> twins, Twin child) {
    return child.own.translation().distance(twins.get(child.parent).own.translation());
  }

  private static double otherLength(List<Twin> twins, Twin child) {
    return child.other.translation().distance(twins.get(child.parent).other.translation());
  }

  private void chooseTurns(boolean sameTool) {
    int[] telling =
        IntStream.range(0, twins.size()).filter(bone -> !offsets.get(bone).isEmpty()).toArray();
    Quaterniondc usual = usualTurn(telling);
    boolean[] belowTelling = new boolean[twins.size()];
    for (int bone = 0; bone < twins.size(); bone++) {
      int parent = twins.get(bone).parent;
      belowTelling[bone] =
          parent != BoneNames.NONE && (belowTelling[parent] || !offsets.get(parent).isEmpty());
      Quaterniondc unposed = unposed(bone);
      if (!offsets.get(bone).isEmpty()) {
        // Axes that are only a little off the usual ones would pass for them.
        boolean nearlyUsual =
            misfit(bone, unposed) < misfit(bone, usual) / 100 && misfit(bone, usual) > SLACK / 20;
        turns.add(fits(bone, usual) && !nearlyUsual ? usual : byChildren(bone, usual, unposed));
      } else if (belowTelling[bone]) {
        turns.add(asAxisTurn(turns.get(parent)).orElse(unposed));
      } else {
        turns.add(sameTool ? usual : asAxisTurn(unposed).orElse(usual));
      }
    }
  }

  /** Of the turns that suit most bones, returns none at all, or else the one that poses least. */
  private Quaterniondc usualTurn(int[] telling) {
    Comparator<Quaterniondc> better =
        Comparator.<Quaterniondc>comparingLong(
                turn -> IntStream.of(telling).filter(bone -> fits(bone, turn)).count())
            .thenComparing(turn -> Math.abs(turn.w()) > SAME_TURN)
            .thenComparingDouble(
                turn ->
                    IntStream.of(telling).mapToDouble(bone -> likeness(turn, between(bone))).sum());
    return AXIS_TURNS.stream().max(better).orElseThrow();
  }

  private Quaterniondc byChildren(int bone, Quaterniondc usual, Quaterniondc unposed) {
    if (fits(bone, unposed)) {
      return asAxisTurn(unposed).orElse(unposed);
    }
    // With no turn that suits them, the children were moved within the bone.
    return AXIS_TURNS.stream()
        .filter(turn -> fits(bone, turn))
        .max(Comparator.comparingDouble(turn -> likeness(turn, unposed)))
        .orElseGet(() -> isUsual(bone, usual) ? usual : swung(bone, unposed));
  }

  /** Returns whether a bone's parent has the usual axes, or it has no parent. */
  private boolean isUsual(int bone, Quaterniondc usual) {
    int parent = twins.get(bone).parent;
    return parent == BoneNames.NONE || likeness(turns.get(parent), usual) > SAME_TURN;
  }

  /** Corrects a turn by the least that makes it suit the bone's first child. */
  private Quaterniondc swung(int bone, Quaterniondc turn) {
    Offset offset = offsets.get(bone).get(0);
    return new Quaterniond()
        .rotationTo(turn.transform(offset.own, new Vector3d()), offset.other)
        .mul(turn);
  }

  private boolean fits(int bone, Quaterniondc turn) {
    return misfit(bone, turn) <= SLACK;
  }

  private double misfit(int bone, Quaterniondc turn) {
    return offsets.get(bone).stream()
        .mapToDouble(offset -> turn.transform(offset.own, new Vector3d()).distance(offset.other))
        .max()
        .orElse(0);
  }

  private Quaterniond between(int bone) {
    Twin twin = twins.get(bone);
    return twin.other.rotation().conjugate(new Quaterniond()).mul(twin.own.rotation());
  }

  /** Returns the turn that a bone has if it is posed alike against its parent in both files. */
  private Quaterniond unposed(int bone) {
    Twin twin = twins.get(bone);
    if (twin.parent == BoneNames.NONE) {
      return between(bone);
    }
    Twin parent = twins.get(twin.parent);
    return twin.other
        .rotation()
        .conjugate(new Quaterniond())
        .mul(parent.other.rotation())
        .mul(turns.get(twin.parent))
        .mul(parent.own.rotation().conjugate(new Quaterniond()))
        .mul(twin.own.rotation());
  }

  private static Optional<Quaterniondc> asAxisTurn(Quaterniondc turn) {
    return AXIS_TURNS.stream().filter(square -> likeness(square, turn) > SAME_TURN).findFirst();
  }

  private static double likeness(Quaterniondc a, Quaterniondc b) {
    return Math.abs(a.dot(b));
  }

  /** Their components are all 0 or of one size, and one, two or all four of them are not 0. */
  private static List<Quaterniondc> axisTurns() {
    var turns = new ArrayList<Quaterniondc>();
    int[] values = {0, 1, -1};
    for (int digits = 1; digits < 81; digits++) {
      var turn =
          new Quaterniond(
              values[digits / 3 % 3],
              values[digits / 9 % 3],
              values[digits / 27],
              values[digits % 3]);
      if (turn.lengthSquared() != 3) {
        turn.normalize();
        if (turns.stream().noneMatch(known -> likeness(known, turn) > SAME_TURN)) {
          turns.add(turn);
        }
      }
    }
    return List.copyOf(turns);
  }
}
