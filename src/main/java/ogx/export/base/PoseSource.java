package ogx.export.base;

import ogx.scene.Instance;

/** The shape that a pose was made from, by its indices in an instance's blend channels. */
public record PoseSource(Instance instance, int channel, int shape) {}
