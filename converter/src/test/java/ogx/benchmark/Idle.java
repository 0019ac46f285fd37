package ogx.benchmark;

/** The bare JVM that start-up times are compared with. */
final class Idle {
  private Idle() {}

  public static void main(String[] args) {}
}
