/** The rules behind {@code ogx.check} and the {@code check} command. */
@NullMarked
package ogx.check.lint;

import org.jspecify.annotations.NullMarked;
