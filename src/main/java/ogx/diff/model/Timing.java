package ogx.diff.model;

import java.util.Optional;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Animation;
import ogx.skeleton.BaseKey;

/** What the animations of skeletons and of vertices have in common. */
record Timing(float length, Optional<BaseKey> base) {
  static Timing of(Animation animation) {
    return new Timing(animation.length(), animation.base());
  }

  static Timing of(VertexAnimation animation) {
    return new Timing(animation.length(), animation.base());
  }

  void compare(Timing now, String name, DiffFindings findings, NoiseLimits noise) {
    Subject about = Subject.whole().withAnimation(name);
    if (noise.differ(length, now.length)) {
      Finding longer =
          Finding.value(
              about.withProperty("length"),
              "length",
              Phrases.number(length),
              Phrases.number(now.length));
      findings.add(longer.withText(longer.text() + " s"));
    }
    if (!base.map(BaseKey::animation).equals(now.base.map(BaseKey::animation))
        || noise.differ(
            base.map(BaseKey::time).orElse(0f), now.base.map(BaseKey::time).orElse(0f))) {
      findings.add(
          Finding.value(
              about.withProperty("base-key"), "base key", describeBase(), now.describeBase()));
    }
  }

  private String describeBase() {
    return base.map(key -> (key.animation() + " at " + Phrases.number(key.time()) + " s").strip())
        .orElse("(none)");
  }
}
