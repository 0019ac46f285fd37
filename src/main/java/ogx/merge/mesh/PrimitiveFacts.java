package ogx.merge.mesh;

import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.LongNumbering;
import ogx.mesh.Operation;

/** Small questions about primitives that several steps of a mesh's merge ask. */
final class PrimitiveFacts {
  private PrimitiveFacts() {}

  /** Returns the geometry's vertex at a corner. */
  static int row(DrawnSurface surface, int primitive, int corner) {
    return surface.row(surface.vertex(primitive, corner));
  }

  /** Returns the operation that lists the same primitives one by one, if there is one. */
  static Operation listed(Operation operation) {
    if (operation.drawsTriangles()) {
      return Operation.TRIANGLE_LIST;
    }
    // Ogre numbers each kind of line strip right after its list.
    return operation.toString().startsWith("line_strip")
        ? new Operation(operation.id() - 1)
        : operation;
  }

  /** Returns whether primitives can be added to those of an operation, or left out. */
  static boolean canBeListed(Operation operation) {
    return !listed(operation).toString().contains("strip");
  }

  /** Returns a key that points share if they coincide. The positions are three floats each. */
  static long place(float[] positions, int vertex) {
    long key = 0;
    for (int axis = 0; axis < 3; axis++) {
      // Adding zero turns -0 into 0.
      key = LongNumbering.mix(key, Float.floatToIntBits(positions[3 * vertex + axis] + 0f));
    }
    return key;
  }
}
