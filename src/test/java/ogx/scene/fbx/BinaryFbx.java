package ogx.scene.fbx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.Deflater;
import ogx.diagnostic.Place;

/** Turns a small text FBX into the binary encoding. */
final class BinaryFbx {
  private static final Set<String> INT_ARRAYS = Set.of("PolygonVertexIndex", "Indexes", "UVIndex");
  private static final Set<String> REAL_ARRAYS = Set.of("Vertices", "Normals", "UV", "Weights");

  private final ByteBuffer out;
  private final int version;
  private final boolean deflate;

  private BinaryFbx(ByteOrder order, int version, boolean deflate) {
    this.out = ByteBuffer.allocate(1 << 16).order(order);
    this.version = version;
    this.deflate = deflate;
  }

  static byte[] of(String text, ByteOrder order, int version, boolean deflate) {
    var writer = new BinaryFbx(order, version, deflate);
    writer
        .out
        .put("Kaydara FBX Binary  \0\032".getBytes(UTF_8))
        .put((byte) (order == ByteOrder.BIG_ENDIAN ? 1 : 0))
        .putInt(version);
    writer.children(new TextParser(text.getBytes(UTF_8), 0, Place.of("text"), UTF_8).parse());
    return Arrays.copyOf(writer.out.array(), writer.out.position());
  }

  private void children(FbxRecord parent) {
    int width = version < 7500 ? 4 : 8;
    for (FbxRecord element : parent.children) {
      int header = out.position();
      out.position(header + 3 * width)
          .put((byte) element.name.length())
          .put(element.name.getBytes(UTF_8));
      int start = out.position();
      int count = values(element);
      int length = out.position() - start;
      if (!element.children.isEmpty()) {
        children(element);
      }
      int[] fields = {out.position(), count, length};
      for (int i = 0; i < 3; i++) {
        out.putInt(
            header + i * width + (width == 8 && out.order() == ByteOrder.BIG_ENDIAN ? 4 : 0),
            fields[i]);
      }
    }
    out.position(out.position() + 3 * width + 1);
  }

  private int values(FbxRecord element) {
    boolean ints = INT_ARRAYS.contains(element.name);
    if (ints || REAL_ARRAYS.contains(element.name)) {
      ByteBuffer data = ByteBuffer.allocate(element.size() * (ints ? 4 : 8)).order(out.order());
      if (ints) {
        data.asIntBuffer().put(element.ints());
      } else {
        data.asDoubleBuffer().put(element.doubles());
      }
      byte[] stored = deflate ? deflated(data.array()) : data.array();
      out.put((byte) (ints ? 'i' : 'd'))
          .putInt(element.size())
          .putInt(deflate ? 1 : 0)
          .putInt(stored.length)
          .put(stored);
      return 1;
    }
    for (int i = 0; i < element.size(); i++) {
      double number = element.number(i, 0);
      if (!element.isNumber(i)) {
        byte[] text = element.text(i).replaceFirst("^(\\w+)::(.*)", "$2\0\1$1").getBytes(UTF_8);
        out.put((byte) 'S').putInt(text.length).put(text);
      } else if (number == Math.rint(number)) {
        out.put((byte) 'L').putLong(((Number) element.id(i)).longValue());
      } else {
        out.put((byte) 'D').putDouble(number);
      }
    }
    return element.size();
  }

  private static byte[] deflated(byte[] data) {
    var deflater = new Deflater();
    deflater.setInput(data);
    deflater.finish();
    byte[] buffer = new byte[data.length + 64];
    int length = deflater.deflate(buffer);
    deflater.end();
    return Arrays.copyOf(buffer, length);
  }
}
