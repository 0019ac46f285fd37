package ogx.export;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.Supplier;
import ogx.export.NameRegister.Claim;
import ogx.export.NameRegister.Kind;
import ogx.export.NameRegister.Request;

/** Takes one scene's names from a register, and lists the claims. */
final class SceneClaims {
  private final NameRegister register;
  private final Queue<Claim> granted;
  private final List<Claim> made = new ArrayList<>();

  /** The granted claims are the scene's first ones, which the register has answered already. */
  SceneClaims(NameRegister register, List<Claim> granted) {
    this.register = register;
    this.granted = new ArrayDeque<>(granted);
  }

  /** Takes a name that nothing shares, or {@code fallback} for an empty one. */
  String own(Kind kind, String wanted, String fallback, String ending) {
    var request = new Request(kind, wanted.isEmpty() ? fallback : wanted, ending, "");
    return shared(request, Optional::empty, any -> true).name();
  }

  /**
   * Takes the name that equal content has, or else a reserved one, or else a free one that fits.
   */
  Claim shared(Request request, Supplier<Optional<String>> reserved, Predicate<String> fits) {
    Claim claim = granted.poll();
    // A granted claim fails to match only if the scene's file changed in the meantime.
    if (claim == null || !claim.request.equals(request)) {
      claim = register.claim(request, reserved, fits);
    }
    made.add(claim);
    return claim;
  }

  List<Claim> all() {
    return List.copyOf(made);
  }
}
