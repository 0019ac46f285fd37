/** What {@code ogx init} writes. */
@NullMarked
package ogx.build.init;

import org.jspecify.annotations.NullMarked;
