package ogx.export;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import ogx.export.base.UniqueNames;
import ogx.material.naming.MaterialNames;
import org.jspecify.annotations.Nullable;

/**
 * The names that the scenes of one resource group have taken. It is thread-safe.
 *
 * <p>A scene's names depend on the scenes before it, but only through their {@link Export#claims()
 * claims}. So a build that keeps the claims can {@link #repeat} those of an unchanged scene without
 * reading it, and the later scenes still get the names that a clean build gives them.
 */
public final class NameRegister {
  /** What is named. Names of two kinds never clash, but for those of scenes and their parts. */
  enum Kind {
    SCENE,
    /** A level, collider or attachment that is exported beside the mesh of a whole scene. */
    PART,
    MESH,
    IMAGE,
    MATERIAL
  }

  /** What a scene asks for. Equal content shares a name, unless it is empty. */
  record Request(Kind kind, String wanted, String ending, String content) {}

  /** A name that a scene asked for, and the one it got. */
  public static final class Claim {
    private static final int FIELDS = 6;

    final Request request;
    private final String name;
    private final boolean first;

    private Claim(Request request, String name, boolean first) {
      this.request = request;
      this.name = name;
      this.first = first;
    }

    /**
     * Returns the claim whose {@link #fields()} these are.
     *
     * @throws IllegalArgumentException if they are no claim's
     */
    public static Claim of(List<String> fields) {
      if (fields.size() != FIELDS) {
        throw new IllegalArgumentException("these are not the fields of a claim: " + fields);
      }
      return new Claim(
          new Request(Kind.valueOf(fields.get(0)), fields.get(1), fields.get(2), fields.get(3)),
          fields.get(4),
          fields.get(5).equals("first"));
    }

    /** Returns the claim as texts to store. Only the same release of ogx can repeat it. */
    public List<String> fields() {
      return List.of(
          request.kind.name(),
          request.wanted,
          request.ending,
          request.content,
          name,
          first ? "first" : "shared");
    }

    /** Returns the name that the scene got, for itself or for a mesh, an image or a material. */
    public String name() {
      return name;
    }

    /** Returns whether no earlier claim has this name, so that this scene writes the thing. */
    public boolean isFirst() {
      return first;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Claim that
          && request.equals(that.request)
          && name.equals(that.name)
          && first == that.first;
    }

    @Override
    public int hashCode() {
      return Objects.hash(request, name, first);
    }

    @Override
    public String toString() {
      return "Claim" + fields();
    }
  }

  private final Map<Kind, UniqueNames> files = new EnumMap<>(Kind.class);
  private final Set<String> expectedScenes = new HashSet<>();
  private final MaterialNames materials = new MaterialNames();
  private final Map<String, String> namesByContent = new HashMap<>();

  /** Starts with only Ogre's built-in materials taken. */
  public NameRegister() {}

  /**
   * Makes the claims of an unchanged scene again, in its turn. If the result equals them, so would
   * its export. If not, export it and give the result to {@link Exporter#finish(Exporter.Draft,
   * List, ogx.diagnostic.Diagnostics)}.
   *
   * <p>The result stops where a new name changes the later claims, as that of an image changes the
   * materials that show it. The turn of such a scene is not over until it has been exported.
   */
  public synchronized List<Claim> repeat(List<Claim> earlier) {
    var granted = new ArrayList<Claim>();
    for (Claim old : earlier) {
      Claim now = claim(old.request, Optional::empty, any -> true);
      granted.add(now);
      Kind kind = old.request.kind;
      if (kind != Kind.MESH && kind != Kind.MATERIAL && !now.name.equals(old.name)) {
        break;
      }
    }
    return granted;
  }

  /**
   * Gives out a name.
   *
   * @param reserved a reserved name that this claim may have, if there is one
   * @param fits whether a free name will do
   */
  synchronized Claim claim(
      Request request, Supplier<Optional<String>> reserved, Predicate<String> fits) {
    String key = request.kind + " " + request.content;
    String shared = namesByContent.get(key);
    if (shared != null) {
      return new Claim(request, shared, false);
    }
    String name = reserved.get().orElseGet(() -> freeName(request, fits));
    if (!request.content.isEmpty()) {
      namesByContent.put(key, name);
    }
    return new Claim(request, name, true);
  }

  /** Keeps a name from being given out, because something else has it. */
  synchronized void reserve(Kind kind, String name) {
    if (kind == Kind.MATERIAL) {
      materials.reserve(name);
    } else {
      filesOf(kind).reserve(name);
    }
  }

  /** Keeps a name from the parts of other scenes, since its own scene is still to come. */
  synchronized void expectScene(String name) {
    expectedScenes.add(name.toLowerCase(Locale.ROOT));
  }

  private String freeName(Request request, Predicate<String> fits) {
    String free;
    do {
      free =
          switch (request.kind) {
            case MATERIAL -> materials.claim(request.wanted);
            case PART ->
                filesOf(Kind.SCENE)
                    .claim(
                        request.wanted,
                        "",
                        "",
                        name -> expectedScenes.contains(name.toLowerCase(Locale.ROOT)));
            default -> filesOf(request.kind).claim(request.wanted, "", request.ending);
          };
    } while (!fits.test(free));
    return free;
  }

  private UniqueNames filesOf(Kind kind) {
    return files.computeIfAbsent(kind, unused -> UniqueNames.ofFiles());
  }
}
