package ogx.xml.dialect;

import ogx.mesh.Operation;

/**
 * How an operation's indices are spread over {@code face} elements.
 *
 * @param first how many the first face holds
 * @param later how many each later one holds
 */
public record FaceShape(int first, int later) {
  public static FaceShape of(Operation operation) {
    int id = operation.id();
    if (operation.drawsTriangles()) {
      return new FaceShape(3, id == Operation.TRIANGLE_LIST.id() ? 3 : 1);
    } else if (id == Operation.LINE_LIST.id()) {
      return new FaceShape(2, 2);
    }
    return new FaceShape(id == Operation.LINE_STRIP.id() ? 2 : 1, 1);
  }

  /** Returns the number of whole faces that so many indices make. */
  public int faceCount(int indexCount) {
    return indexCount < first ? 0 : 1 + (indexCount - first) / later;
  }
}
