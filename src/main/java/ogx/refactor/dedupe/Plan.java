package ogx.refactor.dedupe;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What deduplicating would change.
 *
 * @param steps a line for each change, to show to the user
 * @param scripts the new text of each script that changes
 * @param newNames for those of the given uses that must change
 */
public record Plan(List<String> steps, Map<Path, String> scripts, Map<Use, String> newNames) {}
