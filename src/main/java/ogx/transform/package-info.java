/**
 * Operations on meshes and skeletons, one verb a class. Each returns a new model in which weights,
 * poses, morphs, levels of detail and edge lists have followed the change.
 *
 * <p>An operation that can find fault with its input takes the {@link ogx.diagnostic.Place} that
 * its findings should name, and returns nothing if it reported an error.
 */
@NullMarked
package ogx.transform;

import org.jspecify.annotations.NullMarked;
