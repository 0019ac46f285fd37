package ogx.material.naming;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ScriptCode;

/**
 * Gives materials names that one resource group can hold together. A name that is taken gets the
 * suffix {@code _2}, {@code _3} and so on. It is not thread-safe.
 */
public final class MaterialNames {
  /** What ends a token, escapes, or starts a variable or comment, in Ogre or in jMonkeyEngine. */
  private static final Pattern UNFIT =
      Pattern.compile("[\\p{Z}\\p{Cc}{}:;\"\\\\\\uFEFF\\uFFFE\\uFFFF]|^\\$|/(?=[/*])");

  private static final Set<String> BUILT_IN =
      Set.of("BaseWhite", "BaseWhiteNoLighting", "DefaultSettings");

  private final Set<String> taken = new HashSet<>(BUILT_IN);
  private final Map<String, Integer> lastSuffix = new HashMap<>();

  /** Starts with only Ogre's built-in names taken. */
  public MaterialNames() {}

  /** Returns whether Ogre itself defines a material of this name. */
  public static boolean isBuiltIn(String name) {
    return BUILT_IN.contains(name);
  }

  /** Replaces spaces and what a script cannot hold with {@code _}. Letters of any script stay. */
  public static String clean(String name) {
    return name.isEmpty() ? "Material" : UNFIT.matcher(name).replaceAll("_");
  }

  /** Keeps a name from being given out, because something else has it. */
  public void reserve(String name) {
    taken.add(name);
  }

  /** Says why a material did not get the name that its scene gave it, if it did not. */
  public static void noteRename(String wanted, String name, Place place, Diagnostics diagnostics) {
    String clean = clean(wanted);
    if (!name.equals(wanted)) {
      String reason =
          name.equals(clean)
              ? "a script cannot hold that name"
              : isBuiltIn(clean)
                  ? "Ogre has a material `" + clean + "` of its own"
                  : "a different material is named `" + clean + "`";
      diagnostics.note(
          ScriptCode.MATERIAL_RENAMED,
          place,
          "material `" + wanted + "` is now `" + name + "`: " + reason);
    }
  }

  /** Takes a name, with the first suffix that makes it free if it is not, and returns it. */
  public String claim(String name) {
    String free = name;
    while (!taken.add(free)) {
      free = name + "_" + (lastSuffix.merge(name, 1, Integer::sum) + 1);
    }
    return free;
  }
}
