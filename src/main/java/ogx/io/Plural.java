package ogx.io;

/** Words a number of things in messages. */
public final class Plural {
  private Plural() {}

  /** Returns {@code 1 bone} or {@code 2 bones}. */
  public static String count(long number, String one, String many) {
    return number + " " + (number == 1 ? one : many);
  }
}
