package ogx.material.hlms;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import ogx.io.Floats;
import ogx.material.hlms.JsonItem.Kind;

/**
 * Gives datablocks that mean the same to the engine the same items. Each state stands in the place
 * of its name, keys are in one order, numbers are spelled one way, and defaults, comments and
 * values that the engine passes over are left out. A datablock's unknown keys stay, as an
 * application's own material system may read them.
 */
final class HlmsMeaning {
  private final BiFunction<String, String, Optional<JsonItem>> states;

  private HlmsMeaning(BiFunction<String, String, Optional<JsonItem>> states) {
    this.states = states;
  }

  /** Takes an entry of a section, and a way to find an applied state by its section and name. */
  static JsonItem of(
      String section, JsonItem entry, BiFunction<String, String, Optional<JsonItem>> states) {
    return new HlmsMeaning(states).object(HlmsVocabulary.kindIn(section), entry);
  }

  private JsonItem object(String kind, JsonItem object) {
    var members = new TreeMap<String, JsonItem>();
    for (JsonItem member : object.members()) {
      if (!HlmsVocabulary.isComment(member.key())) {
        members.putIfAbsent(member.key(), member);
      }
    }
    JsonItem misspelt = kind.equals(HlmsVocabulary.PBS) ? members.remove("metallness") : null;
    if (misspelt != null) {
      members.putIfAbsent("metalness", misspelt.withKey("metalness"));
    }
    var kept = new ArrayList<JsonItem>();
    for (HlmsKey key : HlmsVocabulary.keys(kind).values()) {
      Optional.ofNullable(members.remove(key.name()))
          .filter(key::accepts)
          .flatMap(member -> known(key, member))
          .ifPresent(kept::add);
    }
    if (HlmsVocabulary.STATE_SECTIONS.contains(kind)) {
      // The engine reads states itself, whatever the material system.
      return object.withChildren(kept);
    }
    for (JsonItem unknown : members.values()) {
      boolean mayBeMap = kind.equals("other") && unknown.is(Kind.OBJECT);
      kept.add(mayBeMap ? object(kind, unknown) : respelled(unknown));
    }
    return object.withChildren(kept);
  }

  private Optional<JsonItem> known(HlmsKey key, JsonItem member) {
    if (key.namesState()) {
      JsonItem state =
          member.is(Kind.ARRAY)
              ? member.withChildren(member.children().stream().map(one -> state(key, one)).toList())
              : state(key, member);
      // Any blendblock at all keeps `transparency` from setting one.
      return Optional.of(state)
          .filter(found -> !found.children().isEmpty() || key.name().equals("blendblock"));
    } else if (key.type() == HlmsKey.Type.OBJECT) {
      return Optional.of(object(key.argument(), member))
          .filter(inner -> !inner.children().isEmpty());
    }
    return Optional.of(respelled(member)).filter(value -> !value.json().equals(key.fallback()));
  }

  /** The state's own lines keep their places, and the whole stands where it is named. */
  private JsonItem state(HlmsKey key, JsonItem name) {
    List<JsonItem> members =
        states.apply(key.argument(), name.text()).map(JsonItem::children).orElse(List.of());
    return new JsonItem(name.key(), Kind.OBJECT, "", members, name.at());
  }

  private static JsonItem respelled(JsonItem value) {
    if (!value.is(Kind.NUMBER)) {
      return value.withChildren(value.children().stream().map(HlmsMeaning::respelled).toList());
    }
    float number = Float.parseFloat(value.text());
    return Float.isFinite(number) ? value.withText(Floats.format(number + 0f)) : value;
  }
}
