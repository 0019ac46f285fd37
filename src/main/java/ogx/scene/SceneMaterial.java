package ogx.scene;

import java.util.ArrayList;
import java.util.List;
import ogx.appearance.ColourSpace;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A surface as the artist set it up. A reader sets what its file says, with factors applied. */
public final class SceneMaterial {
  /** What alpha does. */
  public enum Alpha {
    /** It blends if the opacity is below 1 or there is an opacity map. */
    AUTOMATIC,
    OPAQUE,
    /** What is below {@link #alphaCutoff} is cut out. */
    MASK,
    BLEND
  }

  /** As in the file: it may be empty, clash, or hold what a script cannot. */
  public final String name;

  /** Where one slot has several maps, they are layers from the bottom up. */
  public final List<TextureMap> maps = new ArrayList<>();

  /** What the file has and this class cannot hold, such as "reflection map sky.png". */
  public final List<String> unsupported = new ArrayList<>();

  /** What the numbers of its colours mean. */
  public ColourSpace space = ColourSpace.DISPLAY;

  /** Absent means the same as diffuse. */
  public @Nullable Vector3dc ambient;

  public Vector3dc diffuse = new Vector3d(0.8);
  public Vector3dc specular = new Vector3d();
  public Vector3dc emissive = new Vector3d();

  /** The share of a diffuse map that glows, as in 3ds Max. It replaces {@link #emissive}. */
  public double selfIllumination;

  /** The Phong exponent. */
  public double shininess;

  public double opacity = 1;
  public Alpha alpha = Alpha.AUTOMATIC;
  public double alphaCutoff = 0.5;
  public boolean twoSided;
  public boolean unlit;

  /**
   * Whether diffuse and emissive maps are multiplied by their colours, as in glTF, or replace them.
   */
  public boolean tintsDiffuseMap;

  /**
   * Whether the surface is described by {@link #metalness} and {@link #roughness}, and not by its
   * specular colour and shininess.
   */
  public boolean metalRoughness;

  public double metalness;
  public double roughness = 1;

  public SceneMaterial(String name) {
    this.name = name;
  }
}
