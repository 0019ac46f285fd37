/**
 * Writes the self-contained page that shows models and their changes, on three.js. {@link
 * ogx.review.page.Page} lists files and lines; each names an {@code Exhibit} for either side, whose
 * meshes, skeletons, looks and images lie once in the {@code PageStore}. The script that draws them
 * is among the resources of this package, and starts at {@code main.js}.
 */
@NullMarked
package ogx.review.page;

import org.jspecify.annotations.NullMarked;
