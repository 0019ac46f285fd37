package ogx.scene;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import ogx.appearance.ColourSpace;
import org.jspecify.annotations.Nullable;

/**
 * Polygons over control points. A reader sets the optional parts, and checks every index.
 *
 * <pre>
 * face f owns the corners faceStarts[f] .. faceStarts[f + 1] - 1
 * corner c lies at control point corners[c], and has the value layer.indices[c] of each layer
 * </pre>
 *
 * <p>A face of one corner is a point, one of two is a line, and a polygon is counter-clockwise.
 */
public final class SceneMesh {
  public final String name;

  /** Three coordinates for each control point. */
  public final double[] controlPoints;

  /** The first corner of each face, and then the number of corners. */
  public final int[] faceStarts;

  public final int[] corners;

  /** In the order of the file. */
  public final List<UvSet> uvSets = new ArrayList<>();

  public final List<BlendChannel> blendChannels = new ArrayList<>();

  public @Nullable Layer normals;

  /** Three components, or four where the fourth is the sign of bitangent · (normal × tangent). */
  public @Nullable Layer tangents;

  /** They point along growing V of {@link UvSet}, that is, up the image. */
  public @Nullable Layer binormals;

  /** Red, green, blue and perhaps alpha, from 0 to 1. */
  public @Nullable Layer colours;

  /** What the numbers of {@link #colours} mean. */
  public ColourSpace colourSpace = ColourSpace.DISPLAY;

  /** A bit mask for each face; 0 is flat. */
  public int @Nullable [] smoothingGroups;

  /** For smoothing stored by edge: bit c is set if the edge from corner c to the next is hard. */
  public @Nullable BitSet hardEdges;

  /** An index into {@link Instance#materials()} for each face; absent means 0. */
  public int @Nullable [] materialIds;

  public SceneMesh(String name, double[] controlPoints, int[] faceStarts, int[] corners) {
    this.name = name;
    this.controlPoints = controlPoints;
    this.faceStarts = faceStarts;
    this.corners = corners;
  }

  public int faceCount() {
    return faceStarts.length - 1;
  }

  public int controlPointCount() {
    return controlPoints.length / 3;
  }
}
