package ogx.material.hlms;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.GeneratedText;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.io.Spelling;
import ogx.material.hlms.JsonItem.Kind;
import ogx.material.script.Limits;
import ogx.resource.Mention;
import ogx.resource.Resource;

/** A {@code .material.json} as it is written. Reading one throws a {@link Refusal} for bad JSON. */
public final class HlmsFile {
  private static final int MOST_SECTIONS = 1000;
  private static final List<String> SECTIONS =
      List.of("samplers", "macroblocks", "blendblocks", "pbs", "unlit", "compute");

  private final SourceText source;
  private final JsonItem root;
  private final Map<List<String>, JsonItem> states = new HashMap<>();
  private final Map<List<String>, JsonItem> appliedStates = new HashMap<>();

  private HlmsFile(SourceText source, JsonItem root) {
    this.source = source;
    this.root = root;
    for (String section : HlmsVocabulary.STATE_SECTIONS) {
      // Of two states with one name, the engine keeps the later.
      root.member(section).stream()
          .flatMap(found -> found.members().stream())
          .forEach(state -> states.put(List.of(section, state.key()), state));
    }
    states.forEach((key, state) -> appliedStates.put(key, applied(key.get(0), state)));
  }

  public static HlmsFile read(Resource file, Charset charset) throws IOException {
    try (InputStream in = file.open()) {
      return parse(new SourceText(file.toString(), Limits.read(file.toString(), in, charset)));
    }
  }

  /** For a caller that leaves it to another to say why a file cannot be read. */
  public static Optional<HlmsFile> readIfSound(Resource file, Charset charset) {
    try {
      return Refusal.attempt(new Diagnostics(), () -> read(file, charset));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  public static HlmsFile parse(SourceText source) {
    JsonItem root = JsonSyntax.parse(source);
    if (!root.is(Kind.OBJECT)) {
      throw new Refusal(
          FileCode.MALFORMED,
          source.place(root.at().start()),
          "a .material.json file is one JSON object, which starts with `{`");
    } else if (root.members().size() > MOST_SECTIONS) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          source.place(root.members().get(MOST_SECTIONS).at().keyStart()),
          "it has more than " + MOST_SECTIONS + " sections",
          "materials belong inside the section `pbs` or `unlit`");
    }
    return new HlmsFile(source, root);
  }

  public SourceText source() {
    return source;
  }

  public JsonItem root() {
    return root;
  }

  public Place placeOf(JsonItem value) {
    return source.place(value.at().start());
  }

  public Place placeOfKey(JsonItem member) {
    return source.place(member.at().keyStart());
  }

  /** Returns a sampler, macroblock or blendblock. A datablock finds only those of its own file. */
  public Optional<JsonItem> state(String section, String name) {
    return Optional.ofNullable(states.get(List.of(section, name)));
  }

  /** Returns an entry of any section as the engine applies it; see {@link HlmsMeaning}. */
  public JsonItem applied(String section, JsonItem entry) {
    return HlmsMeaning.of(
        section,
        entry,
        (kind, name) -> Optional.ofNullable(appliedStates.get(List.of(kind, name))));
  }

  /** Returns the materials of all systems, in order. */
  public List<Datablock> datablocks() {
    var datablocks = new ArrayList<Datablock>();
    for (JsonItem section : root.members()) {
      if (isSystem(section.key())) {
        section.members().stream()
            .filter(entry -> entry.is(Kind.OBJECT))
            .forEach(entry -> datablocks.add(new Datablock(this, section.key(), entry)));
      }
    }
    return datablocks;
  }

  /** Any name may be that of an application's own system, but one near a known name is a slip. */
  public static boolean isSystem(String section) {
    return HlmsVocabulary.isStock(section) || (!isRemark(section) && meant(section).isEmpty());
  }

  /** Returns whether a top-level key holds a comment, or the mark of a generated file. */
  public static boolean isRemark(String section) {
    return section.equals(GeneratedText.JSON_KEY) || HlmsVocabulary.isComment(section);
  }

  static Optional<String> meant(String section) {
    return Spelling.closest(section, SECTIONS);
  }

  /**
   * Returns the materials that it defines, and every image that it names, also under a key that
   * only the application's own system may read.
   */
  public List<Mention> mentions() {
    var mentions = new ArrayList<Mention>();
    datablocks().forEach(datablock -> mentions.add(datablock.definition()));
    root.flattened()
        .filter(item -> item.key().equals("texture"))
        .flatMap(texture -> fileName(texture).stream())
        .map(
            name ->
                Mention.use(Mention.Kind.TEXTURE, name.text(), placeOf(name))
                    .withSpan(name.at().start(), name.at().end()))
        .forEach(mentions::add);
    return mentions;
  }

  /** A {@code texture} is a file's name, which an array follows with an alias or options. */
  static Optional<JsonItem> fileName(JsonItem texture) {
    return texture.elements().stream()
        .findFirst()
        .filter(name -> name.is(Kind.STRING) && !name.text().isEmpty());
  }
}
