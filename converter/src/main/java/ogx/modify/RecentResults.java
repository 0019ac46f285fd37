package ogx.modify;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.io.Refusal;

/**
 * Remembers the last results of work on skeletons, which many meshes may share. Inputs are told
 * apart by identity, since comparing a skeleton costs as much as changing it. It is thread-safe.
 */
final class RecentResults {
  private static final int MOST_KEPT = 64;

  private record Kept(List<?> inputs, Object result) {}

  private final Deque<Kept> kept = new ArrayDeque<>();

  /** Work that had something to report is not remembered, so that each mesh hears of it. */
  @SuppressWarnings("unchecked") // The same inputs go with the same work.
  <T, E extends Exception> T get(List<?> inputs, Diagnostics diagnostics, Refusal.Work<T, E> work)
      throws E {
    Optional<Object> known = find(inputs);
    if (known.isPresent()) {
      return (T) known.get();
    }
    long before = findings(diagnostics);
    T result = work.run();
    return findings(diagnostics) == before ? (T) keep(inputs, result) : result;
  }

  /** If another thread was faster, its result stands, so that later work finds the same object. */
  private synchronized Object keep(List<?> inputs, Object result) {
    Optional<Object> known = find(inputs);
    if (known.isEmpty()) {
      kept.addFirst(new Kept(inputs, result));
      if (kept.size() > MOST_KEPT) {
        kept.removeLast();
      }
    }
    return known.orElse(result);
  }

  private synchronized Optional<Object> find(List<?> inputs) {
    return kept.stream().filter(each -> same(each.inputs, inputs)).findFirst().map(Kept::result);
  }

  private static boolean same(List<?> first, List<?> second) {
    return first.size() == second.size()
        && IntStream.range(0, first.size()).allMatch(i -> first.get(i) == second.get(i));
  }

  private static long findings(Diagnostics diagnostics) {
    return diagnostics.all().stream().mapToLong(Diagnostic::count).sum();
  }
}
