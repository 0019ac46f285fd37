/** What readers and operations report: findings with a place, a stable code and a hint. */
@NullMarked
package ogx.diagnostic;

import org.jspecify.annotations.NullMarked;
