package ogx.cli.standin;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.remap.VertexSets;

/** What tells one of Ogre's tools from the others. */
interface Tool {
  String help();

  /** Returns the flags that take no value. */
  List<String> switches();

  /** Returns the flags that take one. */
  List<String> valued();

  Path defaultTarget(Path source);

  boolean writesXml(Asset source, Path target);

  /** Does what the flags say. A bad value throws an {@link IllegalArgumentException}. */
  Asset change(Asset source, Flags flags, Diagnostics diagnostics);

  /** Replaces each of a mesh's packed colours. */
  static Mesh mapColours(Mesh mesh, UnaryOperator<Attribute> change) {
    return VertexSets.map(
        mesh,
        set -> {
          Geometry geometry = set.geometry();
          for (Attribute column : set.geometry().attributes()) {
            boolean colour =
                column.semantic() == Semantic.DIFFUSE || column.semantic() == Semantic.SPECULAR;
            if (column.type().name().startsWith("COLOUR")
                || (colour && column.type() == ElementType.UBYTE4_NORM)) {
              geometry = geometry.with(change.apply(column));
            }
          }
          return set.withGeometry(geometry);
        });
  }

  static Attribute as(ElementType type, Attribute column) {
    return Attribute.of(column.semantic(), column.set(), type, column.toFloats());
  }
}
