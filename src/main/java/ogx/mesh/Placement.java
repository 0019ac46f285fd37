package ogx.mesh;

/**
 * Where an attribute lies in the interleaved vertex buffers of a binary file.
 *
 * @param buffer the buffer's number, which Ogre calls its source
 * @param offset in bytes from the start of a vertex
 */
public record Placement(int buffer, int offset) {}
