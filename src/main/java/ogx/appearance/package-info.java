/** How a material looks: the one model between scripts and every other format. */
@NullMarked
package ogx.appearance;

import org.jspecify.annotations.NullMarked;
