package ogx.merge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ogx.diff.Diff;
import ogx.diff.model.SkeletonScaling;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Animation;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.junit.jupiter.api.Test;

class SkeletonMergeTest {
  private static final String BODY = "Hip Arm<Hip Leg<Hip";

  /** Builds bones from words such as {@code Arm<Hip}, which is Arm with the parent Hip. */
  private static Skeleton rig(String words, Animation... animations) {
    List<String> names = Arrays.stream(words.split(" ")).map(word -> word.split("<")[0]).toList();
    var bones = new ArrayList<Bone>();
    for (String word : words.split(" ")) {
      String name = names.get(bones.size());
      int parent = names.indexOf(word.substring(Math.min(word.length(), name.length() + 1)));
      bones.add(
          new Bone(name, parent, new Vec3(name.hashCode() % 97, 1, 0), Quat.IDENTITY, Vec3.ONE));
    }
    return Skeleton.of(bones).withAnimations(List.of(animations));
  }

  private static Animation move(String name, int bone, float x) {
    var key = new Keyframe(1, new Vec3(x, 0, 0), Quat.IDENTITY, Vec3.ONE);
    return new Animation(name, 1, Optional.empty(), List.of(new Track(bone, List.of(key))));
  }

  private static Merged<Skeleton> merge(Skeleton base, Skeleton ours, Skeleton theirs) {
    return ThreeWay.merge(base, ours, theirs, MergeOptions.defaults());
  }

  private static void assertConflict(String words, Skeleton base, Skeleton ours, Skeleton theirs) {
    assertEquals("[" + words + "]", merge(base, ours, theirs).conflicts().toString());
    assertEquals(ours, merge(base, ours, theirs).value());
    assertEquals(theirs, merge(base, theirs, ours).value());
  }

  @Test
  void ourTracksFollowTheirNewHandlesAsTheirMeshesDo() {
    String turned = "Leg<Hip Hip Arm<Hip";

    Merged<Skeleton> merged =
        merge(
            rig(BODY, move("Walk", 2, 1), move("Run", 1, 2)),
            rig(BODY, move("Walk", 2, 5), move("Run", 1, 2)),
            rig(turned, move("Walk", 0, 1), move("Run", 2, 7)));

    assertEquals(rig(turned, move("Walk", 0, 5), move("Run", 2, 7)), merged.value());
    assertEquals(List.of(), merged.warnings());
  }

  @Test
  void aBoneThatTheMergeItselfRenumbersIsSaid() {
    Merged<Skeleton> merged =
        merge(rig(BODY), rig(BODY + " Hand<Arm"), rig(BODY + " Tail<Hip", move("Wag", 3, 1)));

    assertEquals(rig(BODY + " Hand<Arm Tail<Hip", move("Wag", 4, 1)), merged.value());
    assertTrue(merged.warnings().get(0).startsWith("1 bone renumbered by the merge (Tail 3 -> 4)"));
  }

  @Test
  void aBoneThatCameIntoUseCannotGo() {
    Skeleton legless = rig("Hip Arm<Hip");

    assertConflict(
        "bone Leg: bone removed (ours), but now the parent of Toe (theirs)",
        rig(BODY),
        legless,
        rig(BODY + " Toe<Leg"));
    assertConflict(
        "bone Leg: bone removed (ours), but track changed in Walk (theirs)",
        rig(BODY, move("Walk", 2, 1)),
        rig("Hip Arm<Hip", new Animation("Walk", 1, Optional.empty(), List.of())),
        rig(BODY, move("Walk", 2, 3)));
  }

  @Test
  void twoNewParentsMayNotMakeALoop() {
    assertConflict(
        "bone Leg: now an ancestor of Arm (ours), but reparented: Hip -> Arm (theirs)",
        rig(BODY),
        rig("Hip Arm<Leg Leg<Hip"),
        rig("Hip Arm<Hip Leg<Arm"));
  }

  @Test
  void oneTrackOrOneNameCannotChangeInTwoWays() {
    Skeleton base = rig(BODY, move("Walk", 2, 1));

    assertConflict(
        "Walk, track Leg: changed by 1 in position (ours), but changed by 2 in position (theirs)",
        base,
        rig(BODY, move("Walk", 2, 2)),
        rig(BODY, move("Walk", 2, 3)));
    assertConflict(
        "animation Run: renamed from Walk (ours), but animation added (theirs)",
        base,
        rig(BODY, move("Run", 2, 1)),
        rig(BODY, move("Walk", 2, 1), move("Run", 1, 9)));
  }

  @Test
  void aRenameIsFollowedWhenOgresConverterDroppedTheTracksAtRest() {
    Animation walk = move("Walk", 2, 1);
    List<Track> all =
        List.of(
            move("", 0, 0).tracks().get(0), move("", 1, 0).tracks().get(0), walk.tracks().get(0));
    Skeleton base = rig(BODY, new Animation("Walk", 1, Optional.empty(), all));
    List<Track> edited = List.of(all.get(0), all.get(1), move("", 2, 5).tracks().get(0));

    Merged<Skeleton> merged =
        merge(
            base,
            rig(BODY, new Animation("Walk", 1, Optional.empty(), edited)),
            rig(BODY, move("Go", 2, 1)));

    assertEquals(List.of(), merged.conflicts());
    assertEquals(rig(BODY, move("Go", 2, 5)), merged.value());
    assertEquals(
        "2 tracks removed, holding only the bind pose",
        Diff.of(base, rig(BODY, walk)).changes().get(0).description());
  }

  @Test
  void aBaseKeyFollowsARenamedAnimation() {
    List<Track> tracks = move("", 1, 4).tracks();

    Merged<Skeleton> merged =
        merge(
            rig(BODY, move("Idle", 2, 1)),
            rig(BODY, move("Rest", 2, 1)),
            rig(
                BODY,
                move("Idle", 2, 1),
                new Animation("Wave", 1, Optional.of(new BaseKey("Idle", 0)), tracks)));

    assertEquals(
        rig(
            BODY,
            move("Rest", 2, 1),
            new Animation("Wave", 1, Optional.of(new BaseKey("Rest", 0)), tracks)),
        merged.value());
  }

  @Test
  void bothSidesTogetherMayNotAddMoreBonesThanOgreLoads() {
    String many =
        IntStream.range(0, 150).mapToObj(at -> " #" + at + "<Hip").collect(Collectors.joining());
    Skeleton ours = rig(BODY + many.replace('#', 'a'));

    Merged<Skeleton> merged = merge(rig(BODY), ours, rig(BODY + many.replace('#', 'b')));

    assertFalse(merged.isClean());
    assertEquals(ours, merged.value());
  }

  @Test
  void whatOneSideAddsFollowsTheOthersChangeOfUnits() {
    Skeleton base = rig(BODY, move("Walk", 2, 1));
    Skeleton grown = rig(BODY + " Tail<Hip", move("Walk", 2, 3), move("Wag", 3, 2));
    Skeleton large = SkeletonScaling.scaled(base, 100);

    for (Merged<Skeleton> merged : List.of(merge(base, large, grown), merge(base, grown, large))) {
      assertEquals(List.of(), merged.conflicts());
      assertEquals(List.of(move("Walk", 2, 300), move("Wag", 3, 200)), merged.value().animations());
      assertEquals(100, merged.value().bones().get(3).position().y());
      assertTrue(merged.warnings().get(0).contains("scaled the whole skeleton by 100"));
    }
  }

  @Test
  void aNewBoneElsewhereIsNotTakenForARemovedOneWithTheSameBindPose() {
    // "Aa" and "BB" have one hash code, and so one position.
    Merged<Skeleton> merged =
        merge(
            rig(BODY + " Aa<Arm"),
            rig(BODY + " BB<Leg"),
            rig(BODY + " Aa<Arm", move("Wave", 3, 1)));

    assertEquals(
        "[bone Aa: bone removed (ours), but track added in Wave (theirs)]",
        merged.conflicts().toString());
  }

  @Test
  void anAnimationThatWasRenamedAndTouchedUpIsStillFollowed() {
    String bones = BODY + " Hand<Arm Toe<Leg";

    Merged<Skeleton> merged =
        merge(
            rig(bones, moveEach("Walk", 1, 2, 3, 4, 5)),
            rig(bones, moveEach("Go", 9, 2, 3, 4, 5)),
            rig(bones, moveEach("Walk", 1, 2, 3, 4, 7)));

    assertEquals(List.of(), merged.conflicts());
    assertEquals(rig(bones, moveEach("Go", 9, 2, 3, 4, 7)), merged.value());
  }

  private static Animation moveEach(String name, float... offsets) {
    var tracks = new ArrayList<Track>();
    for (float offset : offsets) {
      tracks.addAll(move(name, tracks.size(), offset).tracks());
    }
    return new Animation(name, 1, Optional.empty(), tracks);
  }
}
