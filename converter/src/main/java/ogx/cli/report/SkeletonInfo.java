package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import ogx.math.Quat;
import ogx.output.json.Json;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;

/** Describes a skeleton. */
public record SkeletonInfo(Skeleton skeleton, Storage storage) implements Info {
  @Override
  public String text() {
    var facts =
        new TextTable()
            .row("bones", skeleton.bones().size())
            .row("blend mode", ScriptInfo.word(skeleton.blendMode()));
    skeleton.links().forEach(link -> facts.row("linked to", storage.name(link.skeletonFile())));
    var bones = new TextTable("handle", "bone", "position");
    addChildren(Bone.NO_PARENT, "", bones);
    var animations = new TextTable("animation", "seconds", "tracks", "keys");
    skeleton
        .animations()
        .forEach(
            animation ->
                animations.row(
                    storage.name(animation.name()),
                    animation.length(),
                    animation.tracks().size(),
                    keys(animation)));
    return "skeleton, " + storage.text() + "\n" + facts + bones + animations;
  }

  private void addChildren(int parent, String indent, TextTable table) {
    for (int handle = 0; handle < skeleton.bones().size(); handle++) {
      Bone bone = skeleton.bones().get(handle);
      if (bone.parent() == parent) {
        table.row(handle, indent + storage.name(bone.name()), MeshInfo.parts(bone.position()));
        addChildren(handle, indent + " ", table);
      }
    }
  }

  @Override
  public void addTo(ObjectNode json) {
    storage.addTo(json.put("kind", "skeleton"));
    json.put("blend_mode", ScriptInfo.word(skeleton.blendMode()))
        .putPOJO("bones", skeleton.bones().stream().map(this::bone).toList())
        .putPOJO(
            "animations",
            skeleton.animations().stream()
                .map(
                    animation ->
                        Json.object()
                            .put("name", storage.name(animation.name()))
                            .put("length", animation.length())
                            .put("tracks", animation.tracks().size())
                            .put("keys", keys(animation)))
                .toList())
        .putPOJO(
            "links",
            skeleton.links().stream()
                .map(
                    link ->
                        Json.object()
                            .put("skeleton", storage.name(link.skeletonFile()))
                            .put("scale", link.scale()))
                .toList());
  }

  private ObjectNode bone(Bone bone) {
    Quat turn = bone.rotation();
    return Json.object()
        .put("name", storage.name(bone.name()))
        .put("parent", bone.parent() == Bone.NO_PARENT ? null : bone.parent())
        .putPOJO("position", MeshInfo.parts(bone.position()))
        .putPOJO("rotation", List.of(turn.x(), turn.y(), turn.z(), turn.w()))
        .putPOJO("scale", MeshInfo.parts(bone.scale()));
  }

  private static long keys(Animation animation) {
    return animation.tracks().stream().mapToLong(track -> track.keys().size()).sum();
  }
}
