package ogx.diff.surface;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.mesh.Attribute;
import ogx.mesh.Semantic;
import org.joml.Vector3d;

/** One property of the rows of an old and a new geometry, and how far it may differ. */
public interface Channel {
  /** Returns the size of the change from one row to the other, or 0 if it is only noise. */
  double change(int oldRow, int newRow);

  /** Returns the old and the new value, in words. */
  List<String> values(int oldRow, int newRow);

  /** Returns the size of a change under its unit. */
  default Map.Entry<String, Double> measure(double change) {
    return Map.entry("amount", change);
  }

  /** Compares two columns of one meaning, with the old one taken through a motion. */
  static Channel of(Attribute before, Attribute after, Motion motion, NoiseLimits noise) {
    return new Columns(before, after, row -> row, row -> row, motion, noise);
  }

  /** Compares bone weights. */
  static Channel of(
      VertexInfluences before,
      VertexInfluences after,
      IntFunction<String> boneName,
      NoiseLimits noise) {
    return new Channel() {
      @Override
      public double change(int oldRow, int newRow) {
        double gap = before.gap(oldRow, after, newRow);
        return gap > noise.value() ? gap : 0;
      }

      @Override
      public List<String> values(int oldRow, int newRow) {
        return List.of(before.describe(oldRow, boneName), after.describe(newRow, boneName));
      }
    };
  }

  /** Two columns that may be sparse: a row without an entry holds zeros. Not thread-safe. */
  final class Columns implements Channel {
    /** OgreXMLConverter lowers half of all 8-bit colour levels by one. */
    private static final double COLOUR_LEVEL = 1.01 / 255;

    private final Attribute before;
    private final Attribute after;
    private final IntUnaryOperator oldEntry;
    private final IntUnaryOperator newEntry;
    private final Motion motion;
    private final NoiseLimits noise;
    private final int components;
    private final boolean direction;
    private final double[] oldValue = new double[4];
    private final double[] newValue = new double[4];
    private final Vector3d scratch = new Vector3d();

    public Columns(
        Attribute before,
        Attribute after,
        IntUnaryOperator oldEntry,
        IntUnaryOperator newEntry,
        Motion motion,
        NoiseLimits noise) {
      this.before = before;
      this.after = after;
      this.oldEntry = oldEntry;
      this.newEntry = newEntry;
      this.motion = motion;
      this.noise = noise;
      components = Math.min(before.type().components(), after.type().components());
      direction =
          after.semantic() == Semantic.NORMAL
              || after.semantic() == Semantic.TANGENT
              || after.semantic() == Semantic.BINORMAL;
    }

    @Override
    public double change(int oldRow, int newRow) {
      load(oldRow, newRow);
      double squared = 0;
      boolean differs = false;
      for (int i = 0; i < components; i++) {
        double gap = NoiseLimits.gap(oldValue[i], newValue[i]);
        squared += gap * gap;
        differs |=
            gap > 0
                && noise.differ(oldValue[i], newValue[i])
                && (!isColour() || gap > COLOUR_LEVEL);
      }
      double gap = Math.sqrt(squared);
      if (after.semantic() == Semantic.POSITION) {
        return gap > noise.distance() ? gap : 0;
      } else if (direction) {
        return differs && gap > noise.angle() ? gap : 0;
      }
      return differs ? gap : 0;
    }

    private boolean isColour() {
      return noise.value() > 0
          && (after.semantic() == Semantic.DIFFUSE || after.semantic() == Semantic.SPECULAR);
    }

    private void load(int oldRow, int newRow) {
      read(before, oldEntry.applyAsInt(oldRow), oldValue);
      read(after, newEntry.applyAsInt(newRow), newValue);
      if (!motion.isNone() && (direction || after.semantic() == Semantic.POSITION)) {
        motion.apply(after.semantic(), scratch.set(oldValue));
        oldValue[0] = scratch.x;
        oldValue[1] = scratch.y;
        oldValue[2] = scratch.z;
        oldValue[3] *= after.semantic() == Semantic.TANGENT && motion.mirrors() ? -1 : 1;
      }
    }

    private void read(Attribute column, int entry, double[] value) {
      boolean present = entry >= 0 && entry < column.vertexCount();
      for (int i = 0; i < value.length; i++) {
        value[i] =
            !present || i >= components
                ? 0
                : column.type().isFloat() ? column.get(entry, i) : column.getDouble(entry, i);
      }
    }

    @Override
    public List<String> values(int oldRow, int newRow) {
      load(oldRow, newRow);
      return List.of(Phrases.vector(components, oldValue), Phrases.vector(components, newValue));
    }

    /** Takes the change of a direction as the chord between two unit vectors. */
    @Override
    public Map.Entry<String, Double> measure(double change) {
      return direction
          ? Map.entry("degrees", Math.toDegrees(2 * StrictMath.asin(Math.min(1, change / 2))))
          : Map.entry(after.semantic() == Semantic.POSITION ? "distance" : "amount", change);
    }
  }
}
