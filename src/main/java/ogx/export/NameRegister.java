package ogx.export;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import ogx.export.base.UniqueNames;
import ogx.material.naming.MaterialNames;

/**
 * The names that the scenes of one resource group have taken. It is thread-safe.
 *
 * <p>A scene's names depend on the scenes before it, but only through their {@link Export#claims()
 * claims}. So a build that keeps the claims can {@link #repeat} those of an unchanged scene without
 * reading it, and the later scenes still get the names that a clean build gives them.
 */
public final class NameRegister {
  /** What is named. Names of two kinds never clash. */
  public enum Kind {
    SCENE,
    MESH,
    IMAGE,
    MATERIAL
  }

  /**
   * A name that a scene asked for, and the one it got.
   *
   * @param ending follows any suffix, and may be empty
   * @param content stands for what is named: equal ones share a name, unless they are empty
   * @param first whether no earlier claim has this name, so that this scene writes the thing
   */
  public record Claim(
      Kind kind, String wanted, String ending, String content, String name, boolean first) {}

  private final Map<Kind, UniqueNames> files = new EnumMap<>(Kind.class);
  private final MaterialNames materials = new MaterialNames();
  private final Map<String, String> namesByContent = new HashMap<>();

  /** Starts with only Ogre's built-in materials taken. */
  public NameRegister() {}

  /**
   * Makes the claims of an unchanged scene again, in its turn. If the result equals them, so would
   * its export. If not, export it and give the result to {@link Exporter#finish(Exporter.Draft,
   * List, ogx.diagnostic.Diagnostics)}.
   *
   * <p>The result stops at an image that gets another name, since the materials that show it have
   * changed with it. The turn of such a scene is not over until it has been exported.
   */
  public synchronized List<Claim> repeat(List<Claim> earlier) {
    var granted = new ArrayList<Claim>();
    for (Claim old : earlier) {
      Claim now =
          claim(old.kind, old.wanted, old.ending, old.content, Optional::empty, any -> true);
      granted.add(now);
      if (old.kind == Kind.IMAGE && !now.name.equals(old.name)) {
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
      Kind kind,
      String wanted,
      String ending,
      String content,
      Supplier<Optional<String>> reserved,
      Predicate<String> fits) {
    String key = kind + " " + content;
    String shared = namesByContent.get(key);
    if (shared != null) {
      return new Claim(kind, wanted, ending, content, shared, false);
    }
    String name = reserved.get().orElseGet(() -> freeName(kind, wanted, ending, fits));
    if (!content.isEmpty()) {
      namesByContent.put(key, name);
    }
    return new Claim(kind, wanted, ending, content, name, true);
  }

  /** Keeps a name from being given out, because something else has it. */
  synchronized void reserve(Kind kind, String name) {
    if (kind == Kind.MATERIAL) {
      materials.reserve(name);
    } else {
      filesOf(kind).reserve(name);
    }
  }

  private String freeName(Kind kind, String wanted, String ending, Predicate<String> fits) {
    String free;
    do {
      free =
          kind == Kind.MATERIAL ? materials.claim(wanted) : filesOf(kind).claim(wanted, "", ending);
    } while (!fits.test(free));
    return free;
  }

  private UniqueNames filesOf(Kind kind) {
    return files.computeIfAbsent(kind, unused -> UniqueNames.ofFiles());
  }
}
