package ogx.skeleton;

/**
 * Makes an animation additive: the engine subtracts this moment from every key.
 *
 * @param animation the animation to sample, or an empty name for the same one
 */
public record BaseKey(String animation, float time) {}
