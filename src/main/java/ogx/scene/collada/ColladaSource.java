package ogx.scene.collada;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A {@code <source>}: an array, and an accessor that cuts it into rows. */
final class ColladaSource {
  private final ColladaDocument document;
  private final ColladaElement accessor;
  private final ColladaElement array;

  ColladaSource(ColladaDocument document, ColladaElement source) {
    this.document = document;
    accessor = source.child("technique_common", "accessor");
    array =
        source.children.stream()
            .filter(child -> child.tag.endsWith("_array"))
            .findFirst()
            .orElseGet(() -> document.find("float_array", accessor.get("source")));
  }

  /** Returns whether {@link #names} are ids, which are unique in the whole file. */
  boolean holdsIds() {
    return array.tag.equals("IDREF_array");
  }

  List<String> names() {
    document.spend(array.text.length(), array);
    return array.words();
  }

  /** Returns every number, for data whose rows the reader knows better than the accessor. */
  double[] numbers() {
    double[] all = document.numbers(array);
    document.spend(all.length, array);
    return Arrays.copyOfRange(
        all, Math.min(all.length, document.natural(accessor, "offset", 0)), all.length);
  }

  /** Returns rows of so many components. Those that the source lacks are the filler. */
  double[] rows(int components, double filler) {
    double[] all = document.numbers(array);
    int offset = document.natural(accessor, "offset", 0);
    int stated = accessor.children("param").size();
    int stride =
        Math.max(1, document.natural(accessor, "stride", stated > 0 ? stated : components));
    int[] slots = slots(stride, components);
    // Stated counts are often wrong, so the array decides.
    long room = (long) all.length - offset - slots[slots.length - 1];
    int count = room <= 0 ? 0 : (int) ((room - 1) / stride + 1);
    document.spend((long) count * components, array);
    double[] rows = new double[count * components];
    Arrays.setAll(
        rows,
        i ->
            i % components < slots.length
                ? all[offset + i / components * stride + slots[i % components]]
                : filler);
    return rows;
  }

  /** Returns where in a row the components lie. A parameter without a name is skipped. */
  private int[] slots(int stride, int components) {
    List<ColladaElement> params = accessor.children("param");
    int[] named =
        IntStream.range(0, Math.min(stride, params.size()))
            .filter(slot -> !params.get(slot).get("name").isEmpty())
            .limit(components)
            .toArray();
    return named.length > 1 ? named : IntStream.range(0, Math.min(stride, components)).toArray();
  }
}
