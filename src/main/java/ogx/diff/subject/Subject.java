package ogx.diff.subject;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Place;
import ogx.io.Floats;
import ogx.mesh.Bounds;
import ogx.mesh.Indices;
import org.jspecify.annotations.Nullable;

/**
 * What a change is about, from its file down to one property. Every part is optional. A name is
 * that of the new side, unless the thing was removed. Each {@code with} method returns a copy that
 * also has that part.
 *
 * <pre>{@code
 * Subject.whole().withAnimation("Walk").withBone("Hand").toString(); // Walk, track Hand
 * }</pre>
 */
public final class Subject {
  private static final Subject WHOLE = new Subject(Map.of());

  /** A submesh: what a summary calls it, and its index on each side, or -1 where it is absent. */
  public record Part(String label, int oldIndex, int newIndex) {}

  /** Rows of the old and of the new vertex buffer. Those at one position stand for each other. */
  public record Rows(Indices before, Indices after) {}

  /** The times, in seconds, of the first and the last key that changed. */
  public record Times(float from, float to) {}

  /** A top-level block of a script, such as {@code material Hull}. */
  public record Declaration(String keyword, String name) {}

  private record Block(String label, boolean obvious) {}

  private record Blocks(List<Block> path) {}

  private enum Key {
    FILE,
    SUBMESH,
    LEVEL,
    POSE,
    ANIMATION,
    BONE,
    TIMES,
    DECLARATION,
    BLOCKS,
    PROPERTY,
    VERTICES,
    FACES,
    REGION,
    OLD_PLACE,
    NEW_PLACE
  }

  private final Map<Key, Object> parts;

  private Subject(Map<Key, Object> parts) {
    this.parts = parts;
  }

  /** Returns the subject with no part, which stands for all that was compared. */
  public static Subject whole() {
    return WHOLE;
  }

  /** Returns the file's path, in a comparison of many files. */
  public Optional<String> file() {
    return get(Key.FILE, String.class);
  }

  public Subject withFile(String path) {
    return with(Key.FILE, path);
  }

  /** Returns the submesh, with its place in the old and the new mesh. */
  public Optional<Part> subMesh() {
    return get(Key.SUBMESH, Part.class);
  }

  public Subject withSubMesh(String label, int oldIndex, int newIndex) {
    return with(Key.SUBMESH, new Part(label, oldIndex, newIndex));
  }

  /** Returns the level of detail, counted from 1. */
  public Optional<Integer> level() {
    return get(Key.LEVEL, Integer.class);
  }

  public Subject withLevel(int level) {
    return with(Key.LEVEL, level);
  }

  /** Returns the pose's name, which may be empty. */
  public Optional<String> pose() {
    return get(Key.POSE, String.class);
  }

  public Subject withPose(String name) {
    return with(Key.POSE, name);
  }

  /** Returns the name of the animation, whether of bones or of vertices. */
  public Optional<String> animation() {
    return get(Key.ANIMATION, String.class);
  }

  public Subject withAnimation(String name) {
    return with(Key.ANIMATION, name);
  }

  /** Returns the bone. Together with an animation, it names a track. */
  public Optional<String> bone() {
    return get(Key.BONE, String.class);
  }

  public Subject withBone(String name) {
    return with(Key.BONE, name);
  }

  /** Returns the stretch of the animation that changed. */
  public Optional<Times> times() {
    return get(Key.TIMES, Times.class);
  }

  public Subject withTimes(float from, float to) {
    return with(Key.TIMES, new Times(from, to));
  }

  /** Returns the material, program or other top-level block. */
  public Optional<Declaration> declaration() {
    return get(Key.DECLARATION, Declaration.class);
  }

  public Subject withDeclaration(String keyword, String name) {
    return with(Key.DECLARATION, new Declaration(keyword, name));
  }

  /** Returns the blocks inside the declaration, such as {@code technique 0} and {@code pass 1}. */
  public List<String> blocks() {
    return path().stream().map(Block::label).toList();
  }

  /** Goes one block deeper. The words leave out an obvious one, such as an only pass. */
  public Subject withBlock(String label, boolean obvious) {
    return with(
        Key.BLOCKS,
        new Blocks(Stream.concat(path().stream(), Stream.of(new Block(label, obvious))).toList()));
  }

  /**
   * Returns a script's keyword, or a word such as {@code position}, {@code normal}, {@code uv0},
   * {@code weights}, {@code faces}, {@code material} or {@code name}. The manual lists them.
   */
  public Optional<String> property() {
    return get(Key.PROPERTY, String.class);
  }

  public Subject withProperty(String property) {
    return with(Key.PROPERTY, property);
  }

  /** Returns every vertex whose value changed. */
  public Optional<Rows> vertices() {
    return get(Key.VERTICES, Rows.class);
  }

  public Subject withVertices(Indices before, Indices after) {
    return with(Key.VERTICES, new Rows(before, after));
  }

  /** Returns the numbers of the faces: old ones if they were removed, and otherwise new ones. */
  public Optional<Indices> faces() {
    return get(Key.FACES, Indices.class);
  }

  public Subject withFaces(Indices faces) {
    return with(Key.FACES, faces);
  }

  /** Returns the box around the change on both sides, with half its diagonal as the radius. */
  public Optional<Bounds> region() {
    return get(Key.REGION, Bounds.class);
  }

  public Subject withRegion(Bounds region) {
    return with(Key.REGION, region);
  }

  /** Returns where the old text has it. */
  public Optional<Place> oldPlace() {
    return get(Key.OLD_PLACE, Place.class);
  }

  /** Returns where the new text has it. */
  public Optional<Place> newPlace() {
    return get(Key.NEW_PLACE, Place.class);
  }

  public Subject withPlaces(@Nullable Place before, @Nullable Place after) {
    return with(Key.OLD_PLACE, before).with(Key.NEW_PLACE, after);
  }

  private List<Block> path() {
    return get(Key.BLOCKS, Blocks.class).map(Blocks::path).orElse(List.of());
  }

  private <T> Optional<T> get(Key key, Class<T> type) {
    return Optional.ofNullable(parts.get(key)).map(type::cast);
  }

  private Subject with(Key key, @Nullable Object value) {
    var copy = new EnumMap<Key, Object>(Key.class);
    copy.putAll(parts);
    copy.compute(key, (unused, old) -> value);
    return new Subject(copy);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Subject that && parts.equals(that.parts);
  }

  @Override
  public int hashCode() {
    return parts.hashCode();
  }

  /** Returns the part in words, such as {@code Hull, LOD 1}, without its file and property. */
  @Override
  public String toString() {
    var words = new ArrayList<String>();
    subMesh().ifPresent(part -> words.add(part.label()));
    level().ifPresent(level -> words.add("LOD " + level));
    pose().ifPresent(name -> words.add("pose " + (name.isEmpty() ? "(none)" : name)));
    animation().ifPresent(words::add);
    bone().ifPresent(name -> words.add((animation().isPresent() ? "track " : "bone ") + name));
    times()
        .ifPresent(
            span ->
                words.add(
                    span.from() == span.to()
                        ? "key at " + seconds(span.to()) + " s"
                        : "keys from "
                            + seconds(span.from())
                            + " to "
                            + seconds(span.to())
                            + " s"));
    declaration().ifPresent(it -> words.add(it.name().isEmpty() ? it.keyword() : it.name()));
    path().stream().filter(block -> !block.obvious()).forEach(block -> words.add(block.label()));
    return String.join(", ", words);
  }

  private static String seconds(float time) {
    return Floats.format(
        Float.isFinite(time) ? new BigDecimal(time).round(new MathContext(6)).doubleValue() : time);
  }
}
