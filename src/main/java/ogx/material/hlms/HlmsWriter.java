package ogx.material.hlms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ogx.material.hlms.JsonItem.Kind;

/** Writes datablocks as a {@code .material.json}, with a line for each value. */
public final class HlmsWriter {
  private static final String INDENT = "    ";

  private final Map<String, List<JsonItem>> sections = new LinkedHashMap<>();
  private final Map<List<String>, String> stateNames = new HashMap<>();
  private final Set<List<String>> taken = new HashSet<>();
  private final Map<List<String>, Integer> lastSuffix = new HashMap<>();

  public HlmsWriter() {
    HlmsVocabulary.STATE_SECTIONS.forEach(this::section);
  }

  /** Adds a datablock whose key is its name, and whose states stand in the place of their names. */
  public HlmsWriter add(String system, JsonItem datablock) {
    section(system).add(withStatesNamed(datablock));
    return this;
  }

  private List<JsonItem> section(String name) {
    return sections.computeIfAbsent(name, unused -> new ArrayList<>());
  }

  private JsonItem withStatesNamed(JsonItem object) {
    var members = new ArrayList<JsonItem>();
    for (JsonItem member : object.members()) {
      String section = member.key() + "s";
      if (!HlmsVocabulary.STATE_SECTIONS.contains(section)) {
        members.add(withStatesNamed(member));
      } else if (member.is(Kind.ARRAY)) {
        members.add(
            member.withChildren(
                member.children().stream().map(state -> named(section, state)).toList()));
      } else {
        members.add(named(section, member));
      }
    }
    return object.is(Kind.OBJECT) ? object.withChildren(members) : object;
  }

  private JsonItem named(String section, JsonItem state) {
    if (!state.is(Kind.OBJECT)) {
      return state;
    }
    String name =
        stateNames.computeIfAbsent(
            List.of(section, state.json()),
            unused -> {
              String wanted = describe(state);
              String free = wanted;
              while (!taken.add(List.of(section, free))) {
                free =
                    wanted
                        + "_"
                        + (lastSuffix.merge(List.of(section, wanted), 1, Integer::sum) + 1);
              }
              section(section).add(state.withKey(free));
              return free;
            });
    return JsonItem.of(state.key(), Kind.STRING, name);
  }

  /** A name that follows from the content stays when other materials come and go. */
  private static String describe(JsonItem state) {
    return state.members().isEmpty()
        ? "default"
        : state.members().stream()
            .map(
                member ->
                    switch (member.text()) {
                      case "true", "" -> member.key();
                      case "false", "none" -> "no_" + member.key();
                      default -> member.text();
                    })
            .distinct()
            .collect(Collectors.joining("_"));
  }

  /** Returns the file's text, which always has a section. */
  public String text() {
    List<JsonItem> filled =
        sections.entrySet().stream()
            .filter(section -> !section.getValue().isEmpty())
            .map(section -> JsonItem.of(section.getKey(), Kind.OBJECT, section.getValue()))
            .toList();
    var nothing = List.of(JsonItem.of(HlmsVocabulary.PBS, Kind.OBJECT, List.of()));
    var text = new StringBuilder();
    print(JsonItem.of("", Kind.OBJECT, filled.isEmpty() ? nothing : filled), "", text);
    return text.append('\n').toString();
  }

  private static void print(JsonItem value, String indent, StringBuilder text) {
    if (value.members().isEmpty()) {
      text.append(value.json());
      return;
    }
    String separator = "{\n";
    for (JsonItem member : value.members()) {
      text.append(separator).append(indent).append(INDENT);
      text.append(JsonItem.quoted(member.key())).append(": ");
      print(member, indent + INDENT, text);
      separator = ",\n";
    }
    text.append('\n').append(indent).append('}');
  }
}
