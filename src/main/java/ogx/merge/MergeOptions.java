package ogx.merge;

/** What a merge does about conflicts. */
public final class MergeOptions {
  /** The side that settles conflicts. */
  public enum Preference {
    /** Conflicts stay open: a model has our side there, and text has markers. */
    NEITHER,
    OURS,
    THEIRS
  }

  private static final MergeOptions DEFAULTS = new MergeOptions(Preference.NEITHER, 7);
  private static final int LONGEST_MARKER = 1000;

  private final Preference preference;
  private final int markerSize;

  private MergeOptions(Preference preference, int markerSize) {
    this.preference = preference;
    this.markerSize = markerSize;
  }

  /** Returns the options that leave conflicts open, with markers as long as git's. */
  public static MergeOptions defaults() {
    return DEFAULTS;
  }

  /** Returns the side that settles conflicts. The other side's other changes are still merged. */
  public Preference preference() {
    return preference;
  }

  /** Returns a copy with another {@link #preference()}. */
  public MergeOptions withPreference(Preference preference) {
    return new MergeOptions(preference, markerSize);
  }

  /** Returns how many characters long a conflict marker is. */
  public int markerSize() {
    return markerSize;
  }

  /** Returns a copy with another {@link #markerSize()}, from 1 to 1000. */
  public MergeOptions withMarkerSize(int markerSize) {
    if (markerSize < 1 || markerSize > LONGEST_MARKER) {
      throw new IllegalArgumentException("a marker has 1 to " + LONGEST_MARKER + " characters");
    }
    return new MergeOptions(preference, markerSize);
  }
}
