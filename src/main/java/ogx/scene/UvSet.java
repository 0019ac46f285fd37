package ogx.scene;

/**
 * Texture coordinates of two components, with (0, 0) at the image's bottom left.
 *
 * @param name by which an FBX texture refers to it; may be empty
 * @param channel by which other textures refer to it, from 0: Max's map channel 1 is 0. Gaps occur.
 */
public record UvSet(String name, int channel, Layer layer) {}
