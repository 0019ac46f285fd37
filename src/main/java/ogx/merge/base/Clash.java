package ogx.merge.base;

import java.util.List;

/** A conflict: what it is about, what each side did there, and the items behind it. */
public record Clash(String subject, String ours, String theirs, List<String> details) {
  public Clash {
    details = List.copyOf(details);
  }
}
