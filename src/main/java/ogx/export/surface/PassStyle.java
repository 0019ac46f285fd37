package ogx.export.surface;

import ogx.material.Target;

/**
 * What a pass is written for.
 *
 * @param flipsV whether the mesh's V runs down the image, as Ogre's does
 */
public record PassStyle(Target target, boolean flipsV) {}
