package ogx.material.hlms;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Place;
import ogx.material.hlms.JsonItem.Kind;
import ogx.resource.Mention;

/**
 * One material of a {@code .material.json}.
 *
 * @param system {@code pbs}, {@code unlit}, or one that the application adds, such as {@code Terra}
 * @param written the member of that section, whose key is the material's name
 */
public record Datablock(HlmsFile file, String system, JsonItem written) {
  /**
   * An image of a datablock.
   *
   * @param slot such as {@code diffuse} or {@code detail_normal0}
   */
  public record ImageUse(String slot, String texture, int uvSet, Place place) {
    public boolean needsTangents() {
      return slot.contains("normal");
    }

    /** A reflection is looked up by direction. */
    public boolean needsUvs() {
      return !slot.equals("reflection");
    }
  }

  public String name() {
    return written.key();
  }

  public Place place() {
    return file.placeOfKey(written);
  }

  public Mention definition() {
    return Mention.definition(Mention.Kind.MATERIAL, name(), place())
        .withSpan(written.at().keyStart(), written.at().keyEnd());
  }

  /** Returns it as the engine applies it; see {@link HlmsMeaning}. */
  public JsonItem applied() {
    return file.applied(system, written);
  }

  /** Returns the images that the engine loads for it. */
  public List<ImageUse> images() {
    return applied().members().stream()
        .filter(
            slot ->
                !HlmsVocabulary.isStock(system)
                    || HlmsVocabulary.keys(system).containsKey(slot.key()))
        .flatMap(slot -> image(slot).stream())
        .toList();
  }

  private Optional<ImageUse> image(JsonItem slot) {
    int uvSet =
        slot.member("uv")
            .filter(uv -> uv.is(Kind.NUMBER))
            .map(uv -> (int) Float.parseFloat(uv.text()))
            .orElse(0);
    return slot.member("texture")
        .flatMap(HlmsFile::fileName)
        .map(name -> new ImageUse(slot.key(), name.text(), uvSet, file.placeOf(name)));
  }
}
