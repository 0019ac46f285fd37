package ogx.merge.base;

import static ogx.merge.base.Side.BASE;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ogx.diff.report.Phrases;

/** Merges the names of a list's items, and keeps the sides from giving two items one name. */
public final class MergedNames {
  private MergedNames() {}

  /**
   * Returns the name of each item that stays, in the given order. An item that loses its name to
   * another gets the one it has on the winning side, or is left out if it is not there.
   *
   * @param noun what the items are, such as "bone"
   */
  public static <T> Map<Slot<T>, String> of(
      List<Slot<T>> slots, Function<T, String> name, String noun, Referee referee) {
    Side winner = referee.winner();
    var names = new LinkedHashMap<Slot<T>, String>();
    var owners = new HashMap<String, Slot<T>>();
    var contested = new ArrayDeque<Slot<T>>();
    var rivals = new HashMap<String, Slot<T>>();
    for (Slot<T> slot : slots) {
      String merged =
          slot.isComplete()
              ? referee.pick(
                  noun + " " + Phrases.name(name.apply(slot.get(BASE))),
                  slot.map(name),
                  Gap::exact,
                  (before, after) -> "renamed to " + after)
              : name.apply(slot.get(slot.has(winner) ? winner : slot.holder()));
      names.put(slot, merged);
      if (slot.has(winner) && name.apply(slot.get(winner)).equals(merged)) {
        owners.put(merged, slot);
      } else if (!merged.isEmpty()) {
        rivals.put(merged, slot);
        contested.add(slot);
      }
    }
    while (!contested.isEmpty()) {
      Slot<T> loser = contested.remove();
      String wanted = names.get(loser);
      Slot<T> owner = wanted == null ? null : owners.get(wanted);
      // The losing side may have given both that name itself.
      if (owner == null
          || owner == loser
          || (owner.has(winner.other()) && name.apply(owner.get(winner.other())).equals(wanted))) {
        continue;
      }
      referee.conflict(
          noun + " " + wanted, side -> origin(side == winner ? owner : loser, name, noun));
      if (loser.has(winner)) {
        String old = name.apply(loser.get(winner));
        names.put(loser, old);
        owners.put(old, loser);
        Slot<T> rival = rivals.remove(old);
        if (rival != null) {
          contested.add(rival);
        }
      } else {
        names.remove(loser);
      }
    }
    return names;
  }

  private static <T> String origin(Slot<T> slot, Function<T, String> name, String noun) {
    return slot.has(BASE) ? "renamed from " + name.apply(slot.get(BASE)) : noun + " added";
  }
}
