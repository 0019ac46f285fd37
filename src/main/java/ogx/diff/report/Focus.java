package ogx.diff.report;

/**
 * What a viewer should show for a finding.
 *
 * @param box around the change in both versions; empty for the whole model
 * @param bone a bone's name, or empty
 * @param animation an animation's name, or empty
 */
public record Focus(Box box, String bone, String animation) {
  public static Focus whole() {
    return on(new Box());
  }

  public static Focus on(Box box) {
    return new Focus(box, "", "");
  }

  public static Focus onBone(String name) {
    return new Focus(new Box(), name, "");
  }

  public static Focus onAnimation(String name) {
    return new Focus(new Box(), "", name);
  }
}
