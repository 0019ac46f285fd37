package ogx.skeleton;

import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import ogx.io.Names;
import ogx.math.Quat;
import ogx.math.Vec3;

/** Small valid skeletons that between them have every feature of the format. */
public final class RandomSkeletons {
  private static final List<String> NAMES =
      List.of(
          "Hull",
          "Arm.L",
          "a b",
          "<&\"'>",
          "Tür",
          "船",
          "tab\there",
          "back\\x41",
          "caf" + Names.rawByte(0xE9));

  private RandomSkeletons() {}

  /** Returns a skeleton of the newest version, with at least four bones. */
  public static Skeleton skeleton(Random random) {
    List<Bone> bones =
        several(
            random,
            4,
            8,
            i ->
                new Bone(
                    name(random) + i,
                    random.nextInt(i + 1) - 1,
                    vector(random),
                    rotation(random),
                    scale(random)));
    List<Animation> animations =
        several(
            random,
            0,
            3,
            i ->
                new Animation(
                    name(random) + i,
                    4 + random.nextFloat(),
                    base(random),
                    several(
                        random,
                        0,
                        bones.size(),
                        track ->
                            new Track(
                                bones.size() - 1 - track,
                                several(
                                    random,
                                    1,
                                    4,
                                    key ->
                                        new Keyframe(
                                            key + random.nextFloat(),
                                            vector(random),
                                            rotation(random),
                                            scale(random)))))));
    return Skeleton.of(bones)
        .withAnimations(animations)
        .withBlendMode(BlendMode.values()[random.nextInt(2)])
        .withLinks(
            several(
                random,
                0,
                1,
                i -> new AnimationLink(name(random) + ".skeleton", 0.5f + random.nextFloat())))
        .withStorage(
            SkeletonStorage.DEFAULT.withByteOrder(
                random.nextInt(4) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN));
  }

  public static String name(Random random) {
    return NAMES.get(random.nextInt(NAMES.size()));
  }

  public static Vec3 vector(Random random) {
    return new Vec3(
        (float) random.nextGaussian(),
        (float) random.nextGaussian(),
        (float) random.nextGaussian());
  }

  public static Optional<BaseKey> base(Random random) {
    return random.nextInt(4) == 0
        ? Optional.of(new BaseKey("", random.nextFloat()))
        : Optional.empty();
  }

  public static <T> List<T> several(Random random, int least, int most, IntFunction<T> make) {
    return IntStream.range(0, least + random.nextInt(most - least + 1)).mapToObj(make).toList();
  }

  private static Vec3 scale(Random random) {
    return random.nextInt(3) > 0
        ? Vec3.ONE
        : new Vec3(0.5f + random.nextFloat(), 1, 0.5f + random.nextFloat());
  }

  /** A third are so small that w rounds to 1, and none is exactly of unit length. */
  private static Quat rotation(Random random) {
    Vec3 v = vector(random);
    double w = random.nextInt(3) == 0 ? 1e5 : random.nextGaussian();
    double length = Math.hypot(v.length(), w) * (1 + 1e-7 * random.nextGaussian());
    return new Quat(
        (float) (v.x() / length),
        (float) (v.y() / length),
        (float) (v.z() / length),
        (float) (w / length));
  }
}
