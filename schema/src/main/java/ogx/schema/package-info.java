/** Our schemas of Ogre's XML formats. The classes bound to them are generated in subpackages. */
@NullMarked
package ogx.schema;

import org.jspecify.annotations.NullMarked;
