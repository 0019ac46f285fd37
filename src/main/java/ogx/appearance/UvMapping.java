package ogx.appearance;

import ogx.material.TextureUnit;
import ogx.material.TextureUnit.AddressMode;
import ogx.material.UvTransform;

/**
 * How an image lies on a mesh.
 *
 * @param set Ogre's {@code tex_coord_set}
 * @param transform from the coordinates as the Ogre mesh holds them to the image's
 */
public record UvMapping(int set, UvTransform transform, AddressMode wrapU, AddressMode wrapV) {
  public static UvMapping of(int set) {
    return new UvMapping(set, UvTransform.IDENTITY, AddressMode.WRAP, AddressMode.WRAP);
  }

  static UvMapping of(TextureUnit unit) {
    return new UvMapping(
        unit.texCoordSet(), unit.transform(), unit.addressModeU(), unit.addressModeV());
  }

  public UvMapping withTransform(UvTransform other) {
    return new UvMapping(set, other, wrapU, wrapV);
  }

  public boolean isTransformed() {
    return !transform.equals(UvTransform.IDENTITY);
  }

  public boolean repeats() {
    return wrapU == AddressMode.WRAP && wrapV == AddressMode.WRAP;
  }
}
