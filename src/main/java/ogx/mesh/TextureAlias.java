package ogx.mesh;

/** Replaces the texture of the units named {@code alias} in a submesh's material, up to Ogre 13. */
public record TextureAlias(String alias, String texture) {}
