package ogx.io;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import ogx.diagnostic.Place;

/** Where the parts of a mesh or skeleton were in its file, for reports made after reading. */
public final class SourcePlaces {
  /** A part that has a place: its start tag in XML, or its chunk header in a binary. */
  public enum Part {
    SUB_MESH,
    /** Numbered as targets are: 0 is the shared geometry, and n that of submesh n - 1. */
    GEOMETRY,
    /** Numbered as geometries are. */
    WEIGHTS,
    SKELETON_LINK,
    BOUNDS,
    LOD,
    POSE,
    ANIMATION,
    BONE,
    ANIMATION_LINK
  }

  /** Where a name of something outside the file can stand. */
  public enum Slot {
    MATERIAL,
    ALIASED_TEXTURE,
    SKELETON,
    /** The mesh of a manual level of detail. */
    LEVEL,
    /** The skeleton from which another borrows animations. */
    LENDER
  }

  /**
   * Where a name starts in a binary.
   *
   * @param chunks the starts of those that hold it, whose lengths change with it
   */
  public record StoredName(int offset, int[] chunks) {}

  private record Rows(int count, IntFunction<Place> places) {}

  private final Map<String, Rows> rows = new HashMap<>();
  private final Map<Slot, List<StoredName>> names = new EnumMap<>(Slot.class);
  private final Place file;
  private final Map<String, Place> places = new HashMap<>();

  private boolean numbered;

  public SourcePlaces(String file) {
    this.file = Place.of(file);
  }

  /** Notes a place, unless the part has one already. */
  public void put(Part part, int index, Place place) {
    places.putIfAbsent(part.name() + index, place);
  }

  /** Returns a part's place, or the whole file if it has none. */
  public Place of(Part part, int index) {
    return places.getOrDefault(part.name() + index, file);
  }

  /** Notes where the rows of a part are: a geometry's vertices, a submesh's faces or weights. */
  public void putRows(Part part, int index, int count, IntFunction<Place> placeOfRow) {
    rows.putIfAbsent(part.name() + index, new Rows(count, placeOfRow));
  }

  /** Keeps the places of these rows of a part, in this order. */
  public void selectRows(Part part, int index, int[] kept) {
    rows.computeIfPresent(
        part.name() + index,
        (unused, all) -> new Rows(kept.length, row -> all.places.apply(kept[row])));
  }

  /** Returns the place of a part's row, or that of the part if its rows have none. */
  public Place of(Part part, int index, int row) {
    Rows known = rows.get(part.name() + index);
    return known != null && row >= 0 && row < known.count
        ? known.places.apply(row)
        : of(part, index);
  }

  public void addName(Slot slot, StoredName name) {
    names.computeIfAbsent(slot, unused -> new ArrayList<>()).add(name);
  }

  /** Returns a binary's names of one slot, in the order of the file. */
  public List<StoredName> names(Slot slot) {
    return names.getOrDefault(slot, List.of());
  }

  /** Notes that the file is numbered XML. */
  public void markNumbered() {
    numbered = true;
  }

  public boolean isNumbered() {
    return numbered;
  }

  public Place file() {
    return file;
  }
}
