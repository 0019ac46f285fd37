/** Changes XML as text, so that its charset, comments and the spelling of its values all stay. */
@NullMarked
package ogx.xml.markup;

import org.jspecify.annotations.NullMarked;
