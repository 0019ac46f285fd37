package ogx.merge.base;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import ogx.diff.report.Phrases;

/** Decides between the sides for one merge, and keeps its conflicts and notes. */
public final class Referee {
  private final Side winner;
  private final Set<Clash> clashes = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();

  /** Takes the side that every conflict goes to. */
  public Referee(Side winner) {
    this.winner = winner;
  }

  public Side winner() {
    return winner;
  }

  public List<Clash> clashes() {
    return List.copyOf(clashes);
  }

  public List<String> notes() {
    return List.copyOf(notes);
  }

  /** Records something that is no conflict, but that the user would not expect. */
  public void note(String text) {
    notes.add(text);
  }

  /** Says so if only they changed how the file is stored, since a merge keeps our way. */
  public void noteStorage(Sides<?> storage) {
    if (storage.ours().equals(storage.base()) && !storage.theirs().equals(storage.base())) {
      note("they changed the format version or byte order, and the merge keeps ours");
    }
  }

  /** Records a conflict, given what each side did, and returns the winner. */
  public Side conflict(String subject, Function<Side, String> did) {
    return conflict(subject, did, List.of());
  }

  public Side conflict(String subject, Function<Side, String> did, List<String> details) {
    clashes.add(new Clash(subject, did.apply(OURS), did.apply(THEIRS), details));
    return winner;
  }

  /** Records a conflict between what one side did and what the other did. */
  public Side conflict(String subject, Side one, String did, String otherDid) {
    return conflict(subject, side -> side == one ? did : otherDid);
  }

  /**
   * Returns the side whose value the merge takes.
   *
   * @param words says how the base's value became a side's
   */
  public <T> Side side(
      String subject, Sides<T> values, BiFunction<T, T, Gap> gap, BiFunction<T, T, String> words) {
    Side side =
        Gap.decide(
            gap.apply(values.base(), values.ours()),
            gap.apply(values.base(), values.theirs()),
            () -> gap.apply(values.ours(), values.theirs()));
    return side != null
        ? side
        : conflict(subject, each -> words.apply(values.base(), values.get(each)));
  }

  /** Returns the value of the {@link #side}. */
  public <T> T pick(
      String subject, Sides<T> values, BiFunction<T, T, Gap> gap, BiFunction<T, T, String> words) {
    return values.get(side(subject, values, gap, words));
  }

  /** Merges a value that has no noise; a conflict reads {@code material Hull -> Deck}. */
  public <T> T pick(String subject, String label, Sides<T> values, Function<T, String> spell) {
    return pick(
        subject,
        values,
        Gap::exact,
        (before, after) -> label + " " + spell.apply(before) + " -> " + spell.apply(after));
  }

  /** Merges a time, a length or another plain number. */
  public float pickNumber(String subject, String label, Sides<Float> values) {
    return pick(
        subject,
        values,
        Gap::between,
        (before, after) -> label + " " + Phrases.number(before) + " -> " + Phrases.number(after));
  }

  /**
   * Decides about an item that some version lacks, and returns the side to take it from whole, or
   * nothing if it goes.
   *
   * @param noun what the item is, such as "pose"
   * @param change how its version on the second side differs from that on the first, or "" if not
   */
  public Optional<Side> source(
      String subject, String noun, Slot<?> slot, BiFunction<Side, Side, String> change) {
    return source(subject, noun, slot, change, () -> "");
  }

  /** Also takes how the side that kept a removed item began to use it, or "" if it did not. */
  public Optional<Side> source(
      String subject,
      String noun,
      Slot<?> slot,
      BiFunction<Side, Side, String> change,
      Supplier<String> newUse) {
    Side holder = slot.holder();
    if (!slot.has(BASE)) {
      String difference = slot.has(holder.other()) ? change.apply(OURS, THEIRS) : "";
      return Optional.of(
          difference.isEmpty()
              ? holder
              : conflict(
                  subject, OURS, noun + " added", noun + " added otherwise (" + difference + ")"));
    } else if (holder == BASE) {
      return Optional.empty();
    }
    String changed = change.apply(BASE, holder);
    String did = changed.isEmpty() ? newUse.get() : changed;
    return !did.isEmpty() && conflict(subject, holder, did, noun + " removed") == holder
        ? Optional.of(holder)
        : Optional.empty();
  }

  /**
   * Returns whether an item that only one side added may stay. It is in conflict if the other side
   * changed all that the item was made to fit, as by scaling the whole mesh.
   *
   * @param wholeChange says what such change a side made, or gives ""
   */
  public boolean admits(
      String subject, String noun, Slot<?> slot, Function<Side, String> wholeChange) {
    Side adder = slot.holder();
    if (slot.has(BASE) || slot.has(adder.other())) {
      return true;
    }
    String change = wholeChange.apply(adder.other());
    return change.isEmpty() || conflict(subject, adder, noun + " added", change) == adder;
  }
}
