package ogx.merge.base;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import ogx.diff.report.Phrases;
import ogx.skeleton.BaseKey;

/** Merges the base keys of animations, which name other animations and so follow their renames. */
public final class BaseKeys<T> {
  private final Lineup<T> animations;
  private final Function<T, String> name;
  private final Function<T, Optional<BaseKey>> key;

  public BaseKeys(
      Lineup<T> animations, Function<T, String> name, Function<T, Optional<BaseKey>> key) {
    this.animations = animations;
    this.name = name;
    this.key = key;
  }

  /** Returns how a side began to use an animation as the base of another, or "". */
  public String newUse(Slot<T> animation) {
    Side side = animation.holder();
    for (Slot<T> user : animations.all()) {
      if (user != animation && uses(user, animation, side) && !uses(user, animation, Side.BASE)) {
        return "now the base of " + name.apply(user.get(side));
      }
    }
    return "";
  }

  private boolean uses(Slot<T> user, Slot<T> animation, Side side) {
    return user.has(side)
        && key.apply(user.get(side))
            .filter(base -> base.animation().equals(name.apply(animation.get(side))))
            .isPresent();
  }

  /** Returns one side's base key of an animation, in terms of the merged names. */
  public Optional<BaseKey> of(Slot<T> animation, Side side, Map<Slot<T>, String> names) {
    return key.apply(animation.get(side))
        .map(
            base -> {
              var renames = new HashMap<String, String>();
              names.forEach(
                  (slot, merged) -> {
                    if (slot.has(side)) {
                      renames.put(name.apply(slot.get(side)), merged);
                    }
                  });
              return new BaseKey(
                  renames.getOrDefault(base.animation(), base.animation()), base.time());
            });
  }

  /** Returns the merged base key of an animation that all three versions have. */
  public Optional<BaseKey> merge(Slot<T> animation, Map<Slot<T>, String> names, Referee referee) {
    return referee.pick(
        name.apply(animation.any()),
        Sides.of(side -> of(animation, side, names)),
        BaseKeys::gap,
        (before, after) -> "base key " + spell(before) + " -> " + spell(after));
  }

  /** Returns whether two sides base an animation on different moments. */
  public boolean differ(Slot<T> animation, Side from, Side to) {
    var names = new HashMap<Slot<T>, String>();
    if (key.apply(animation.get(from)).isPresent()) {
      animations.all().forEach(slot -> names.put(slot, name.apply(slot.any())));
    }
    return gap(of(animation, from, names), of(animation, to, names)) == Gap.CHANGE;
  }

  private static Gap gap(Optional<BaseKey> a, Optional<BaseKey> b) {
    return Gap.exact(a.map(BaseKey::animation), b.map(BaseKey::animation))
        .max(Gap.between(a.map(BaseKey::time).orElse(0f), b.map(BaseKey::time).orElse(0f)));
  }

  private static String spell(Optional<BaseKey> base) {
    return base.map(at -> (at.animation() + " at " + Phrases.number(at.time()) + " s").strip())
        .orElse("(none)");
  }
}
