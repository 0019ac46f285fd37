package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in meshes and skeletons, as XML or binary. */
public enum MeshCode implements Code {
  XML_SYNTAX("The file is not well-formed XML."),
  UNKNOWN_ELEMENT(
      "An element that Ogre does not read there. It is an error if it looks like a typo."),
  UNKNOWN_ATTRIBUTE(
      "An attribute that Ogre does not read there. It is an error if it looks like a typo."),
  MISSING_VALUE("An attribute or element that is needed is absent."),
  BAD_NUMBER("A value is not a number of the kind needed."),
  BAD_VALUE("A value is none of the words allowed."),
  VALUE_OUT_OF_RANGE("A number does not fit the type in which it is stored."),
  STALE_COUNT("A count attribute disagrees with the elements, which win."),
  STALE_EXTENSION("An edit has outdated an extension, so its value is computed anew."),
  SHIFTED_INDICES("Plain XML refers to more submeshes than it has, as it does after a deletion."),
  RENUMBERED("Elements of numbered XML are no longer in the places that their numbers say."),
  OWNER_DELETED("Something is dropped because its submesh, vertex or pose was deleted."),
  DELETED_VERTEX("A face of numbered XML uses a vertex that was deleted."),
  DUPLICATE_NUMBER("Two elements of numbered XML have one number, which the first keeps."),
  IGNORED_DATA("Something that Ogre would ignore is dropped."),
  READ_DIFFERENTLY("The meaning is clear, but other tools read it otherwise or refuse it."),
  VERTEX_COUNT_MISMATCH(
      "Buffers or morph keys of one geometry have different numbers of vertices."),
  NO_POSITIONS("A submesh has no vertices with positions to draw."),
  DUPLICATE_ITEM("Two bones, animations or tracks have the same name, handle or target."),
  UNKNOWN_BONE("A parent or track names a bone that is not there."),
  BAD_HIERARCHY("Bone handles have a gap, a bone has two parents, or parents form a cycle."),
  TOO_MANY_BONES("A skeleton has more than the 256 bones that Ogre loads."),
  VERSION_LOSS("The chosen binary version or byte order cannot hold something as it is."),
  PLAIN_LOSS("XML without extensions cannot hold something.");

  private final String summary;

  MeshCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
