package ogx.refactor.dedupe;

import java.nio.file.Path;
import ogx.diagnostic.Place;

/**
 * A place that names a material, such as a submesh.
 *
 * @param changeable whether another name can be written there
 */
public record Use(Path file, Place place, String material, boolean changeable) {}
