package ogx.diff.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Place;
import ogx.diff.report.Finding;
import ogx.diff.subject.Subject;
import ogx.io.SourceText;
import ogx.material.hlms.HlmsFile;
import ogx.material.hlms.HlmsVocabulary;
import ogx.material.hlms.JsonItem;
import ogx.material.hlms.JsonItem.Kind;

/**
 * Reads a {@code .material.json} as a script would say it. Each material and state is a block of
 * lines such as {@code diffuse.texture wood.png}, which are sorted since JSON's order means
 * nothing.
 */
final class HlmsOutline {
  /** An entry of a section. Nothing is known of how the engine applies a compute job. */
  record Entry(Outline written, Optional<Outline> applied) {}

  private final HlmsFile file;

  HlmsOutline(HlmsFile file) {
    this.file = file;
  }

  /** States come first, since a change in a material is traced to one that is known in a state. */
  List<Entry> entries() {
    var entries = new ArrayList<Entry>();
    for (JsonItem section : sections()) {
      section.members().stream()
          .filter(entry -> entry.is(Kind.OBJECT))
          .forEach(entry -> entries.add(entry(section.key(), entry)));
    }
    entries.sort(Comparator.comparing(entry -> entry.written.keyword.equals("material")));
    return entries;
  }

  /** Returns the values that stand where the engine expects a section or an entry. */
  List<Outline> strays() {
    var lines = new ArrayList<Outline>();
    for (JsonItem section : sections()) {
      (section.is(Kind.OBJECT) ? section.members() : List.of(section))
          .stream()
              .filter(item -> !item.is(Kind.OBJECT) && !HlmsVocabulary.isComment(item.key()))
              .forEach(item -> lines.add(line(item.key(), item)));
    }
    return lines;
  }

  private List<JsonItem> sections() {
    return file.root().members().stream().filter(item -> !HlmsFile.isRemark(item.key())).toList();
  }

  private Entry entry(String section, JsonItem entry) {
    boolean state = HlmsVocabulary.STATE_SECTIONS.contains(section);
    boolean material = HlmsFile.isSystem(section);
    String keyword = material ? "material" : state ? section.replaceFirst("s$", "") : section;
    Place place = file.placeOfKey(entry);
    var written = new ArrayList<Outline>();
    if (material) {
      written.add(Outline.property("hlms", List.of(section), file.placeOf(entry)));
    }
    var applied = new ArrayList<>(written);
    addWritten("", entry, written);
    written.sort(Comparator.comparing(line -> line.keyword));
    addApplied(section, List.of(), file.applied(section, entry), entry, applied);
    applied.sort(Comparator.comparing(line -> line.keyword));
    List<String> name = List.of(entry.key());
    return new Entry(
        Outline.block(keyword, name, place, written),
        Optional.of(Outline.block(keyword, name, place, applied))
            .filter(unused -> state || material));
  }

  private void addWritten(String prefix, JsonItem object, List<Outline> lines) {
    for (JsonItem member : object.members()) {
      if (member.members().isEmpty()) {
        lines.add(line(prefix + member.key(), member));
      } else {
        addWritten(prefix + member.key() + ".", member, lines);
      }
    }
  }

  /** A state's lines stand where the state is named, and know that name. */
  private void addApplied(
      String section, List<String> path, JsonItem object, JsonItem written, List<Outline> lines) {
    boolean inState = !path.isEmpty() && namesState(object);
    var sources = new HashMap<String, JsonItem>();
    written.members().forEach(member -> sources.putIfAbsent(member.key(), member));
    for (JsonItem member : object.members()) {
      var keys = new ArrayList<>(path);
      keys.add(member.key());
      JsonItem source = inState ? written : sources.getOrDefault(member.key(), member);
      if (member.members().isEmpty()) {
        lines.add(
            Outline.property(String.join(".", keys), words(member), file.placeOfKey(source))
                .with(
                    HlmsVocabulary.fallback(section, keys)
                        .map(HlmsOutline::words)
                        .orElse(List.of()),
                    namesState(source)
                        ? source.elements().stream().map(JsonItem::text).toList()
                        : List.of()));
      } else {
        addApplied(section, keys, member, source, lines);
      }
    }
  }

  private static boolean namesState(JsonItem member) {
    return HlmsVocabulary.STATE_SECTIONS.contains(member.key() + "s");
  }

  private Outline line(String keyword, JsonItem value) {
    return Outline.property(keyword, words(value), file.placeOfKey(value));
  }

  private static List<String> words(JsonItem value) {
    if (value.members().isEmpty()) {
      return (value.children().size() > 1 ? value.children() : List.of(value))
          .stream().map(HlmsOutline::word).toList();
    }
    var words = new ArrayList<String>();
    for (JsonItem member : value.members()) {
      words.add(member.key());
      words.addAll(words(member));
    }
    return words;
  }

  /** The engine ignores {@code "1"} where it wants {@code 1}, so such a string keeps its quotes. */
  private static String word(JsonItem value) {
    return value.is(Kind.STRING) && !value.text().matches("true|false|null|[-+.eE\\d]*")
        ? value.text()
        : value.json();
  }

  /** Says how two texts differ when nothing in their outlines does. */
  static Finding compare(SourceText before, SourceText after) {
    boolean marked = after.lineStart(1) > 0;
    if (before.lineStart(1) > 0 != marked) {
      return Finding.of(
          Finding.Kind.CHANGED,
          Subject.whole().withPlaces(before.place(0), after.place(0)),
          "byte order mark " + (marked ? "added" : "removed") + ", which Ogre-Next refuses");
    }
    return Finding.of(
        Finding.Kind.STORAGE, Subject.whole(), "only order, spacing or remarks changed");
  }
}
