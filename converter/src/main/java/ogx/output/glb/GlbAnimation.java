package ogx.output.glb;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The channels of one glTF animation under construction. */
final class GlbAnimation {
  private final List<AnimationSampler> samplers = new ArrayList<>();
  private final List<AnimationChannel> channels = new ArrayList<>();

  /** Moves one property of a node linearly through the values of an accessor. */
  void addChannel(Glb glb, int node, String path, float[] times, int values) {
    var sampler = new AnimationSampler();
    sampler.setInput(glb.times(times));
    sampler.setOutput(values);
    var target = new AnimationChannelTarget();
    target.setNode(node);
    target.setPath(path);
    var channel = new AnimationChannel();
    channel.setSampler(Glb.append(samplers, sampler));
    channel.setTarget(target);
    channels.add(channel);
  }

  /** Returns the animation, unless it moves nothing, which glTF forbids. */
  Optional<Animation> named(String name) {
    if (channels.isEmpty()) {
      return Optional.empty();
    }
    var animation = new Animation();
    animation.setName(name);
    animation.setSamplers(samplers);
    animation.setChannels(channels);
    return Optional.of(animation);
  }
}
