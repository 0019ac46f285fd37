package ogx.scene.collada;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.scene.Layer;

/** Gathers one attribute of a mesh, which each list of faces may take from another source. */
final class ColladaLayer {
  /** Where a source's rows lie among the values. */
  record Rows(int first, int count) {}

  private final ColladaDocument document;
  private final int components;
  private final Map<ColladaSource, Rows> included = new HashMap<>();
  private final DoubleList values = new DoubleList();
  private final IntList indices = new IntList();

  ColladaLayer(ColladaDocument document, int components) {
    this.document = document;
    this.components = components;
  }

  Rows include(ColladaElement input) {
    return included.computeIfAbsent(
        document.source(input),
        source -> {
          // A colour without alpha is opaque.
          double[] rows = source.rows(components, components == 4 ? 1 : 0);
          int first = values.size() / components;
          values.addAll(rows);
          return new Rows(first, rows.length / components);
        });
  }

  /** Gives a corner its value. Corners come in order, and those that are skipped have none. */
  void set(int corner, Rows rows, int row, ColladaElement input) {
    padTo(corner);
    boolean inside = row >= 0 && row < rows.count();
    // Exporters write -1, or leave the source empty, for corners that have no value.
    if (row >= rows.count() && rows.count() > 0) {
      document.dropped(
          input,
          "some corners lose their "
              + input.get("semantic")
              + ", whose index is past the end of its source");
    }
    if (indices.size() == corner) {
      indices.add(inside ? rows.first() + row : Layer.MISSING);
    }
  }

  /** Returns the layer, unless no source had any value. */
  Optional<Layer> build(int cornerCount) {
    padTo(cornerCount);
    return values.size() == 0
        ? Optional.empty()
        : Optional.of(new Layer(components, values.toArray(), indices.toArray()));
  }

  private void padTo(int cornerCount) {
    while (indices.size() < cornerCount) {
      indices.add(Layer.MISSING);
    }
  }
}
