package ogx.merge.mesh;

import java.util.BitSet;
import ogx.mesh.Geometry;

/**
 * A geometry after its merge, before the rows that nothing uses are dropped.
 *
 * @param drawn the rows that the merged submeshes draw at full detail
 */
record MergedGeometry(GeometryMerge merge, Geometry geometry, BitSet drawn) {}
