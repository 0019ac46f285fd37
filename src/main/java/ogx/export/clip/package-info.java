/** Changes takes before they are sampled: brings them from other files, cuts them, and so on. */
@NullMarked
package ogx.export.clip;

import org.jspecify.annotations.NullMarked;
