/** The rules behind {@code ogx.check} and the {@code check} command. */
@NullMarked
package ogx.lint;

import org.jspecify.annotations.NullMarked;
