package ogx.scene;

import java.util.function.DoubleFunction;

/**
 * An animation. Its reader evaluates the curves, so the exporter knows no format's rules.
 *
 * @param length in seconds
 * @param keyTimes the distinct times of its keys, ascending, in seconds from its start
 * @param stepTimes those of them at which a value jumps
 * @param sampler gives the scene at so many seconds from its start
 */
public record Take(
    String name,
    double length,
    double[] keyTimes,
    double[] stepTimes,
    DoubleFunction<Frame> sampler) {}
