/** What every merge shares: the three sides, lists lined up, and who wins a conflict. */
@NullMarked
package ogx.merge.base;

import org.jspecify.annotations.NullMarked;
