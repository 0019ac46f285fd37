package ogx.io;

import java.util.HashMap;
import java.util.Map;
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

  private final Place file;
  private final Map<String, Place> places = new HashMap<>();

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

  public Place file() {
    return file;
  }
}
