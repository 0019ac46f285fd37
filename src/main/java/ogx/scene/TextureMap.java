package ogx.scene;

import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** An image in one slot of a material. */
public final class TextureMap {
  /** What the image drives. */
  public enum Slot {
    DIFFUSE,
    OPACITY,
    SPECULAR,
    EMISSIVE,
    /** Baked light or ambient occlusion, which multiplies the colour. */
    LIGHT,
    /** Ambient occlusion in linear red, as in glTF. */
    OCCLUSION,
    NORMAL,
    /** Roughness in green and metalness in blue, as in glTF. */
    METAL_ROUGHNESS
  }

  /** What lies outside the image. */
  public enum Wrap {
    REPEAT,
    CLAMP,
    MIRROR
  }

  /** How a layer combines with the layers below it. */
  public enum Blend {
    MULTIPLY,
    ADD,
    /** By the layer's own alpha. */
    OVER
  }

  public final Slot slot;

  /** As in the file, perhaps absolute and with backslashes; for an embedded image, any name. */
  public final String path;

  /** The image file's bytes, where the scene holds them. */
  public byte @Nullable [] embedded;

  /** Whether an embedded image has no name in the file, so that the exporter gives it one. */
  public boolean nameless;

  /** How strongly occlusion darkens, or what the slopes of a normal map are multiplied by. */
  public double strength = 1;

  /** The {@link UvSet#name()} that it uses. If empty, {@link #uvChannel} decides. */
  public String uvSetName = "";

  /** The {@link UvSet#channel()} that it uses. */
  public int uvChannel;

  /** From the mesh's coordinates to the image's, both with (0, 0) at the bottom left. */
  public Matrix3x2dc transform = new Matrix3x2d();

  public Wrap wrapU = Wrap.REPEAT;
  public Wrap wrapV = Wrap.REPEAT;
  public Blend blend = Blend.MULTIPLY;

  public TextureMap(Slot slot, String path) {
    this.slot = slot;
    this.path = path;
  }
}
