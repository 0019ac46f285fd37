package ogx.resource;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import ogx.diagnostic.Place;

/** A place at which a name is defined or used, such as a submesh that names its material. */
public final class Mention {
  /** What a name stands for. Later releases may add kinds. */
  public enum Kind {
    MATERIAL,
    TEXTURE,
    SKELETON,
    MESH,
    PROGRAM,
    /** A font that a {@code .fontdef} defines. */
    FONT,
    /** Any other file: a shader's source, a TrueType font or an imported script. */
    FILE,
    PARTICLE_SYSTEM,
    COMPOSITOR,
    OVERLAY;

    /** Returns whether a name of this kind is that of a file, and not of an object in a script. */
    public boolean isFile() {
      return this == TEXTURE || this == SKELETON || this == MESH || this == FILE;
    }

    /** Returns the kind as messages spell it, such as {@code material}. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The characters that spell a name, with its quotes if it has any. They are counted from 0 in the
   * decoded text of the file that the mention's place names, and the end is exclusive.
   */
  public record Span(int start, int end) {}

  private final Kind kind;
  private final String name;
  private final boolean definition;
  private final Place place;
  private final Optional<Span> span;

  private Mention(Kind kind, String name, boolean definition, Place place, Optional<Span> span) {
    this.kind = kind;
    this.name = name;
    this.definition = definition;
    this.place = place;
    this.span = span;
  }

  /** Returns the mention that gives a name its meaning. */
  public static Mention definition(Kind kind, String name, Place place) {
    return new Mention(kind, name, true, place, Optional.empty());
  }

  /** Returns a mention that needs the name to be defined somewhere. */
  public static Mention use(Kind kind, String name, Place place) {
    return new Mention(kind, name, false, place, Optional.empty());
  }

  /** Returns the mention with the characters that a rename replaces. */
  public Mention withSpan(int start, int end) {
    return new Mention(kind, name, definition, place, Optional.of(new Span(start, end)));
  }

  /** Returns what the name stands for. */
  public Kind kind() {
    return kind;
  }

  /** Returns the name as the engine reads it, without quotes. */
  public String name() {
    return name;
  }

  /** Returns whether it gives the name its meaning, and does not merely use it. */
  public boolean isDefinition() {
    return definition;
  }

  /** Returns where the name is written, which for a variable is where it is set. */
  public Place place() {
    return place;
  }

  /**
   * Returns the characters that spell the name in a script or scene. There are none in a mesh or
   * skeleton, or where the engine derives the name, as it does for the faces of a cube map.
   */
  public Optional<Span> span() {
    return span;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Mention that
        && kind == that.kind
        && definition == that.definition
        && name.equals(that.name)
        && place.equals(that.place);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, place);
  }

  @Override
  public String toString() {
    return place + (definition ? ": defines " : ": uses ") + kind.word() + " `" + name + "`";
  }
}
