package ogx.xml.read;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.rules.SkeletonAssembly;
import ogx.schema.skeleton.Animationlink;
import ogx.schema.skeleton.Animationlinks;
import ogx.schema.skeleton.Animations;
import ogx.schema.skeleton.Baseinfo;
import ogx.schema.skeleton.Bonehierarchy;
import ogx.schema.skeleton.Boneparent;
import ogx.schema.skeleton.Bones;
import ogx.schema.skeleton.Rotation;
import ogx.schema.skeleton.Scale;
import ogx.schema.skeleton.Tracks;
import ogx.schema.skeleton.Vector3;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.BlendMode;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonStorage;
import ogx.skeleton.SkeletonVersion;
import ogx.skeleton.Track;
import ogx.xml.dialect.AxisAngle;
import ogx.xml.dialect.ExtensionWords;
import org.jspecify.annotations.Nullable;

/** Turns a bound {@code skeleton} into the model. */
final class XmlSkeletonReader {
  private final BoundDocument document;
  private final SourcePlaces places;
  private final SkeletonAssembly assembly;
  private final IdentityHashMap<OutlineElement, KeyframeTable> keys = new IdentityHashMap<>();

  XmlSkeletonReader(BoundDocument document, SourcePlaces places) {
    this.document = document;
    this.places = places;
    this.assembly = new SkeletonAssembly(places, document.diagnostics());
  }

  Optional<RowTable> tableFor(OutlineElement parent, String element) {
    return element.equals("keyframe")
        ? Optional.of(keys.computeIfAbsent(parent, unused -> new KeyframeTable(document)))
        : Optional.empty();
  }

  Skeleton read(ogx.schema.skeleton.Skeleton root) {
    document.spellNames(root, root.getNameCharset(), root.getNameEscapes());
    int position = 0;
    for (var bone : BoundDocument.children(root.getBones(), Bones::getBone)) {
      int handle =
          bone.getId() == null
              ? position
              : document.natural(bone, "id", bone.getId(), Integer.MAX_VALUE);
      String name = document.name(bone, "name", bone.getName());
      Vec3 place = bone.getPosition() == null ? Vec3.ZERO : vector(bone.getPosition());
      assembly.addBone(
          handle,
          new Bone(
              name, Bone.NO_PARENT, place, rotation(bone.getRotation()), scale(bone.getScale())),
          document.placeOf(bone));
      position++;
    }
    for (Boneparent link :
        BoundDocument.children(root.getBonehierarchy(), Bonehierarchy::getBoneparent)) {
      int child = handle(link, "bone", link.getBone());
      int parent = handle(link, "parent", link.getParent());
      if (child >= 0 && parent >= 0) {
        assembly.setParent(child, parent, document.placeOf(link));
      }
    }
    if (root.getBonehierarchy() == null && position > 0) {
      document
          .diagnostics()
          .warning(
              MeshCode.READ_DIFFERENTLY,
              document.placeOf(root),
              "without <bonehierarchy>, OgreXMLConverter drops all transforms and animations",
              "add <bonehierarchy/>");
    }
    BoundDocument.children(root.getAnimations(), Animations::getAnimation)
        .forEach(
            animation -> assembly.addAnimation(animation(animation), document.placeOf(animation)));
    SkeletonStorage storage =
        SkeletonStorage.DEFAULT
            .withVersion(
                document.version(root, root.getVersion(), List.of(SkeletonVersion.values())))
            .withByteOrder(document.byteOrder(root, root.getEndian()))
            .withQuirks(AttributeValues.words(root.getQuirks()));
    BlendMode blendMode =
        root.getBlendmode() == null
            ? BlendMode.AVERAGE
            : document
                .values()
                .choice(
                    root.getBlendmode(),
                    "blendmode",
                    List.of(BlendMode.values()),
                    ExtensionWords::of,
                    document.placeOf(root))
                .orElse(BlendMode.AVERAGE);
    return assembly
        .finish()
        .withBlendMode(blendMode)
        .withLinks(links(root.getAnimationlinks()))
        .withStorage(storage);
  }

  private int handle(Object element, String attribute, @Nullable String text) {
    String name = document.name(element, attribute, text);
    return text == null ? -1 : assembly.handleOf(name, document.placeOf(element));
  }

  private Animation animation(ogx.schema.skeleton.Animation animation) {
    var tracks = new ArrayList<Track>();
    for (var track : BoundDocument.children(animation.getTracks(), Tracks::getTrack)) {
      int bone = handle(track, "bone", track.getBone());
      if (bone >= 0) {
        assembly.checkTrack(bone, document.placeOf(track));
        KeyframeTable table =
            track.getKeyframes() == null
                ? null
                : keys.get(document.elementOf(track.getKeyframes()));
        tracks.add(new Track(bone, table == null ? List.of() : table.keys()));
      }
    }
    Baseinfo base = animation.getBaseinfo();
    return new Animation(
        document.name(animation, "name", animation.getName()),
        document.real(animation, "length", animation.getLength()),
        base == null
            ? Optional.empty()
            : document.baseKey(base, base.getBaseanimationname(), base.getBasekeyframetime()),
        tracks);
  }

  private List<AnimationLink> links(@Nullable Animationlinks element) {
    var links = new ArrayList<AnimationLink>();
    for (Animationlink link : BoundDocument.children(element, Animationlinks::getAnimationlink)) {
      places.put(Part.ANIMATION_LINK, links.size(), document.placeOf(link));
      links.add(
          new AnimationLink(
              document.name(link, "skeletonName", link.getSkeletonName()),
              link.getScale() == null ? 1 : document.real(link, "scale", link.getScale())));
    }
    return links;
  }

  private Vec3 vector(Vector3 v) {
    return new Vec3(
        document.real(v, "x", v.getX()),
        document.real(v, "y", v.getY()),
        document.real(v, "z", v.getZ()));
  }

  private Quat rotation(@Nullable Rotation element) {
    if (element == null) {
      return Quat.IDENTITY;
    }
    Place place = document.placeOf(element);
    if (element.getAxis() == null) {
      document.values().missing(place, "<rotation>", "<axis>");
      return Quat.IDENTITY;
    }
    Quat exact = null;
    if (element.getQuaternion() != null) {
      float[] q = document.reals(element, "ogx:quaternion", element.getQuaternion(), 4);
      exact = new Quat(q[0], q[1], q[2], q[3]);
    }
    return KeyframeTable.rotation(
        new AxisAngle(
            document.real(element, "angle", element.getAngle()), vector(element.getAxis())),
        exact,
        () -> place,
        document);
  }

  private Vec3 scale(@Nullable Scale s) {
    if (s == null) {
      return Vec3.ONE;
    } else if (s.getFactor() != null) {
      float factor = document.real(s, "factor", s.getFactor());
      return new Vec3(factor, factor, factor);
    }
    return new Vec3(
        document.real(s, "x", s.getX()),
        document.real(s, "y", s.getY()),
        document.real(s, "z", s.getZ()));
  }
}
