package ogx.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of vertices: one column per attribute, and where each lies in the vertex buffers. */
public final class Geometry {
  private final int vertexCount;
  private final List<Attribute> attributes;
  private final List<Placement> layout;

  private Geometry(int vertexCount, List<Attribute> attributes, List<Placement> layout) {
    if (attributes.size() != layout.size()) {
      throw new IllegalArgumentException("each attribute needs one placement");
    }
    for (Attribute attribute : attributes) {
      if (attribute.vertexCount() != vertexCount) {
        throw new IllegalArgumentException(
            attribute + " does not have " + vertexCount + " vertices");
      }
    }
    this.vertexCount = vertexCount;
    this.attributes = List.copyOf(attributes);
    this.layout = List.copyOf(layout);
  }

  /** Returns vertices with all attributes in one buffer, in this order. */
  public static Geometry of(Attribute... attributes) {
    return ofBuffers(List.of(List.of(attributes)));
  }

  /** Returns vertices with one buffer for each list that is not empty. */
  public static Geometry ofBuffers(List<List<Attribute>> buffers) {
    var attributes = new ArrayList<Attribute>();
    var layout = new ArrayList<Placement>();
    int number = 0;
    for (List<Attribute> buffer : buffers) {
      int offset = 0;
      for (Attribute attribute : buffer) {
        attributes.add(attribute);
        layout.add(new Placement(number, offset));
        offset += attribute.type().size();
      }
      number += buffer.isEmpty() ? 0 : 1;
    }
    return new Geometry(
        attributes.isEmpty() ? 0 : attributes.get(0).vertexCount(), attributes, layout);
  }

  /** Returns vertices with an explicit placement for each attribute. */
  public static Geometry ofLayout(
      int vertexCount, List<Attribute> attributes, List<Placement> layout) {
    return new Geometry(vertexCount, attributes, layout);
  }

  /** Returns the number of vertices. */
  public int vertexCount() {
    return vertexCount;
  }

  /** Returns the columns in the order of the vertex declaration. */
  public List<Attribute> attributes() {
    return attributes;
  }

  /** Returns the placement of each of {@link #attributes()}. */
  public List<Placement> layout() {
    return layout;
  }

  /** Returns the columns of each buffer, by buffer number and then by offset. */
  public List<List<Attribute>> buffers() {
    var buffers = new TreeMap<Integer, List<Attribute>>();
    IntStream.range(0, attributes.size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> layout.get(i).offset()))
        .forEachOrdered(
            i ->
                buffers
                    .computeIfAbsent(layout.get(i).buffer(), unused -> new ArrayList<>())
                    .add(attributes.get(i)));
    return buffers.values().stream().map(List::copyOf).toList();
  }

  /** Returns the column with that meaning in set 0. */
  public Optional<Attribute> find(Semantic semantic) {
    return find(semantic, 0);
  }

  /** Returns the column with that meaning and set number. */
  public Optional<Attribute> find(Semantic semantic, int set) {
    int at = indexOf(semantic, set);
    return at < 0 ? Optional.empty() : Optional.of(attributes.get(at));
  }

  /** Returns a copy of the positions, three floats a vertex, or zeros if there are none. */
  public float[] positions() {
    return find(Semantic.POSITION)
        .map(column -> column.toFloats(3))
        .orElseGet(() -> new float[3 * vertexCount]);
  }

  /** Replaces the column of the same meaning and set, or else appends it to the last buffer. */
  public Geometry with(Attribute attribute) {
    int at = indexOf(attribute.semantic(), attribute.set());
    if (at >= 0 && attributes.get(at).type().size() == attribute.type().size()) {
      var replaced = new ArrayList<>(attributes);
      replaced.set(at, attribute);
      return new Geometry(vertexCount, replaced, layout);
    }
    if (attributes.isEmpty()) {
      return of(attribute);
    }
    List<List<Attribute>> buffers = editableBuffers();
    if (at < 0) {
      buffers.get(buffers.size() - 1).add(attribute);
    } else {
      buffers.forEach(
          buffer -> buffer.replaceAll(old -> old.equals(attributes.get(at)) ? attribute : old));
    }
    return ofBuffers(buffers);
  }

  /** Removes a column, if it is there, and closes the gap in its buffer. */
  public Geometry without(Semantic semantic, int set) {
    if (indexOf(semantic, set) < 0) {
      return this;
    }
    List<List<Attribute>> buffers = editableBuffers();
    buffers.forEach(
        buffer -> buffer.removeIf(old -> old.semantic() == semantic && old.set() == set));
    return ofBuffers(buffers);
  }

  /** Returns the given vertices of this geometry, in that order and in the same layout. */
  public Geometry select(int[] vertices) {
    return new Geometry(
        vertices.length,
        attributes.stream().map(column -> column.select(vertices)).toList(),
        layout);
  }

  private List<List<Attribute>> editableBuffers() {
    return buffers().stream().<List<Attribute>>map(ArrayList::new).toList();
  }

  private int indexOf(Semantic semantic, int set) {
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.get(i).semantic() == semantic && attributes.get(i).set() == set) {
        return i;
      }
    }
    return -1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Geometry that
        && vertexCount == that.vertexCount
        && layout.equals(that.layout)
        && attributes.equals(that.attributes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(vertexCount, layout, attributes);
  }

  @Override
  public String toString() {
    return vertexCount + " vertices with " + attributes + " at " + layout;
  }
}
