package ogx.material.hlms;

import static ogx.diagnostic.code.HlmsCode.IGNORED_VALUE;
import static ogx.diagnostic.code.HlmsCode.UNKNOWN_KEY;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ScriptCode;
import ogx.io.Hints;
import ogx.io.Plural;
import ogx.material.hlms.JsonItem.Kind;

/** Finds what Ogre-Next refuses in a {@code .material.json}, or passes over without a word. */
public final class HlmsValidator {
  private static final int UV_SETS = 8;

  private final HlmsFile file;
  private final Diagnostics diagnostics;
  private final Hints hints = new Hints();
  private final Map<String, List<String>> stateNames = new HashMap<>();

  private HlmsValidator(HlmsFile file, Diagnostics diagnostics) {
    this.file = file;
    this.diagnostics = diagnostics;
  }

  public static void check(HlmsFile file, Diagnostics diagnostics) {
    if (file.source().lineStart(1) > 0) {
      diagnostics.error(
          ScriptCode.BYTE_ORDER_MARK,
          file.source().place(0),
          "Ogre-Next refuses a file that starts with a byte order mark",
          "save it as UTF-8 with no byte order mark");
    }
    var validator = new HlmsValidator(file, diagnostics);
    var seen = new HashSet<String>();
    for (JsonItem section : file.root().members()) {
      if (!seen.add(section.key()) && HlmsVocabulary.STATE_SECTIONS.contains(section.key())) {
        validator.repeated(section);
      } else if (!HlmsFile.isRemark(section.key()) && !section.key().equals("compute")) {
        validator.section(section);
      }
    }
  }

  private void section(JsonItem section) {
    String key = section.key();
    boolean states = HlmsVocabulary.STATE_SECTIONS.contains(key);
    if (!states && !HlmsFile.isSystem(key)) {
      diagnostics.warning(
          UNKNOWN_KEY,
          file.placeOfKey(section),
          "Ogre-Next knows no section `" + key + "`, and ignores all that is in it",
          "did you mean `" + HlmsFile.meant(key).orElse("") + "`?");
      return;
    } else if (!section.is(Kind.OBJECT)) {
      wrongType(section, "an object");
    } else if (!states && !HlmsVocabulary.isStock(key)) {
      diagnostics.note(
          UNKNOWN_KEY,
          file.placeOfKey(section),
          "`" + key + "` is neither `pbs` nor `unlit`, so the application must add that system");
    }
    for (JsonItem entry : section.members()) {
      if (!entry.is(Kind.OBJECT)) {
        if (states || !HlmsVocabulary.isComment(entry.key())) {
          wrongType(entry, "an object");
        }
      } else if (states && file.state(key, entry.key()).filter(entry::equals).isEmpty()) {
        ignored(entry, "`" + entry.key() + "` is defined again below, and that one holds", "");
      } else {
        object(HlmsVocabulary.kindIn(key), entry);
        if (key.equals(HlmsVocabulary.PBS)) {
          workflow(entry);
        }
      }
    }
  }

  private void object(String kind, JsonItem object) {
    Map<String, HlmsKey> keys = HlmsVocabulary.keys(kind);
    var seen = new HashSet<String>();
    for (JsonItem member : object.members()) {
      HlmsKey key = keys.get(member.key());
      if (HlmsVocabulary.isComment(member.key())) {
        continue;
      }
      if (!seen.add(member.key())) {
        repeated(member);
      } else if (key != null && key.accepts(member)) {
        value(key, member);
      } else if (key != null) {
        wrongType(member, key.type().description);
      } else if (kind.equals("other")) {
        object(kind, member);
      } else {
        diagnostics.warning(
            UNKNOWN_KEY,
            file.placeOfKey(member),
            "Ogre-Next knows no key `" + member.key() + "` in `" + object.key() + "`",
            hints
                .closest(member.key(), keys.keySet())
                .map(near -> "did you mean `" + near + "`?")
                .orElse("it is ignored, unless the application's own material system reads it"));
      }
    }
  }

  private void value(HlmsKey key, JsonItem value) {
    switch (key.type()) {
      case OBJECT -> object(key.argument(), value);
      case CHOICE -> choice(value, key.name(), key.words());
      case STATE, STATES -> value.elements().forEach(name -> state(key, name));
      case NUMBERS, NUMBER_OR_COLOUR ->
          numbers(value, key.name(), Integer.parseInt(key.argument()));
      case ROWS -> value.children().forEach(row -> numbers(row, key.name(), 4));
      case ALPHA_TEST -> alphaTest(value);
      case UV_SET -> {
        if (Integer.parseInt(value.text()) >= UV_SETS) {
          diagnostics.error(
              FileCode.INDEX_OUT_OF_RANGE,
              file.placeOf(value),
              "`uv` is " + value.text() + ", but Ogre-Next throws for a set past " + (UV_SETS - 1));
        }
      }
      default -> {}
    }
  }

  private void choice(JsonItem value, String key, List<String> choices) {
    if (!choices.contains(value.text())) {
      diagnostics.warning(
          IGNORED_VALUE,
          file.placeOf(value),
          "Ogre-Next knows no `" + key + "` named " + value.json() + ", and takes another",
          hints
              .closest(value.text(), choices)
              .map(near -> "did you mean `" + near + "`?")
              .orElse("it is one of " + String.join(", ", choices)));
    }
  }

  private void state(HlmsKey key, JsonItem name) {
    String section = key.argument();
    if (file.state(section, name.text()).isEmpty()) {
      List<String> known =
          stateNames.computeIfAbsent(
              section,
              unused ->
                  file.root().member(section).stream()
                      .flatMap(found -> found.members().stream())
                      .map(JsonItem::key)
                      .toList());
      diagnostics.warning(
          CheckCode.UNDEFINED_REFERENCE,
          file.placeOf(name),
          "this file has no " + key.name() + " " + name.json() + ", so the default one is used",
          hints
              .closest(name.text(), known)
              .map(near -> "did you mean `" + near + "`?")
              .orElse("define it under `" + section + "`; those of other files do not count"));
    }
  }

  /** A colour may leave out its alpha, or have one that is not read. */
  private void numbers(JsonItem array, String key, int count) {
    int size = array.children().size();
    boolean fits = size == count || (count > 2 && (size == 3 || size == 4));
    if (array.is(Kind.ARRAY)
        && (!fits || !array.children().stream().allMatch(item -> item.is(Kind.NUMBER)))) {
      diagnostics.warning(
          IGNORED_VALUE,
          file.placeOf(array),
          "`" + key + "` takes " + Plural.count(count, "number", "numbers") + " here");
    }
  }

  private void alphaTest(JsonItem test) {
    List<JsonItem> parts = test.children();
    if (parts.isEmpty() || (parts.size() > 1 && !parts.get(1).is(Kind.NUMBER))) {
      wrongType(test, HlmsKey.Type.ALPHA_TEST.description);
    } else {
      choice(parts.get(0), "alpha_test", List.of(HlmsVocabulary.COMPARISONS.split(" ")));
    }
  }

  /** Metalness, specular colour and the Fresnel term share one image and one number. */
  private void workflow(JsonItem datablock) {
    boolean metallic =
        datablock.member("workflow").filter(it -> it.text().equals("metallic")).isPresent();
    datablock
        .member("metalness")
        .or(() -> datablock.member("metallness"))
        .filter(unused -> !metallic)
        .ifPresent(
            metalness ->
                ignored(
                    metalness,
                    "`" + metalness.key() + "` makes no metal in this workflow",
                    "add `\"workflow\": \"metallic\"`"));
  }

  private void repeated(JsonItem member) {
    ignored(member, "`" + member.key() + "` is repeated, and only the first holds", "");
  }

  private void wrongType(JsonItem member, String wanted) {
    diagnostics.warning(
        IGNORED_VALUE,
        file.placeOf(member),
        "Ogre-Next ignores `" + member.key() + "` unless it is " + wanted);
  }

  private void ignored(JsonItem member, String message, String hint) {
    diagnostics.warning(IGNORED_VALUE, file.placeOfKey(member), message, hint);
  }
}
