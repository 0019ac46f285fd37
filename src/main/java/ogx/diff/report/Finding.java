package ogx.diff.report;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ogx.diff.subject.Subject;
import org.jspecify.annotations.Nullable;

/**
 * One line of a summary, and the data behind it. {@code Change} is its public face.
 *
 * @param subject the words before the colon; empty if the text names the part itself
 * @param measures the size of the change, by unit
 * @param details the items behind the line
 * @param parts the findings that this one sums up
 * @param effects the findings that follow from this one
 */
public record Finding(
    Kind kind,
    Subject about,
    String subject,
    String text,
    @Nullable String before,
    @Nullable String after,
    Map<String, Double> measures,
    List<String> details,
    List<Finding> parts,
    List<Finding> effects) {
  /** What happened to the subject. */
  public enum Kind {
    ADDED,
    REMOVED,
    CHANGED,
    STORAGE
  }

  public Finding {
    measures = Collections.unmodifiableMap(new TreeMap<>(measures));
    details = List.copyOf(details);
    parts = List.copyOf(parts);
    effects = List.copyOf(effects);
  }

  /** Returns a finding that reads {@code subject: text}. */
  public static Finding of(Kind kind, Subject about, String text) {
    return new Finding(
        kind, about, about.toString(), text, null, null, Map.of(), List.of(), List.of(), List.of());
  }

  /** Returns a finding whose text names its subject, as in {@code bone Hand removed}. */
  public static Finding sentence(Kind kind, Subject about, String text) {
    return of(kind, about, text).withSubject("");
  }

  /** Returns a finding that reads {@code subject: what old -> new}. */
  public static Finding value(Subject about, String what, Object before, Object after) {
    return of(Kind.CHANGED, about, what + " " + before + " -> " + after)
        .withValues(before.toString(), after.toString());
  }

  public Finding withKind(Kind kind) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  public Finding withAbout(Subject about) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  public Finding withSubject(String subject) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  public Finding withText(String text) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  public Finding withValues(@Nullable String before, @Nullable String after) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  public Finding withMeasures(Map<String, Double> measures) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  public Finding withDetails(List<String> details) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  public Finding withParts(List<Finding> parts) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  public Finding withEffects(List<Finding> effects) {
    return new Finding(
        kind, about, subject, text, before, after, measures, details, parts, effects);
  }

  /** Returns it with a file, which its parts share. Its effects keep theirs. */
  public Finding inFile(String path) {
    return withAbout(about.withFile(path))
        .withParts(parts.stream().map(part -> part.inFile(path)).toList());
  }

  public String line() {
    return subject.isEmpty() ? text : subject + ": " + text;
  }
}
