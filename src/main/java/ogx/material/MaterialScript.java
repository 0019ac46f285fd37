package ogx.material;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import ogx.io.Names;

/** What a {@code .material} script defines. */
public final class MaterialScript {
  private final List<Statement> objects;

  private MaterialScript(List<Statement> objects) {
    this.objects = List.copyOf(objects);
  }

  /** Returns a script of materials. {@link MaterialNames} makes their names unique. */
  public static MaterialScript of(List<Material> materials) {
    return new MaterialScript(materials.stream().map(Material::block).toList());
  }

  /** Returns a script of top-level blocks of any kind, such as programs and samplers. */
  public static MaterialScript ofObjects(List<Statement> objects) {
    objects.forEach(object -> object.require(object.keyword()));
    return new MaterialScript(objects);
  }

  /** Returns every top-level block in order: materials, programs, samplers and unknown ones. */
  public List<Statement> objects() {
    return objects;
  }

  /** Returns the materials in order. */
  public List<Material> materials() {
    return objects.stream()
        .filter(object -> object.keyword().equals("material"))
        .map(Material::of)
        .toList();
  }

  /** Writes it as UTF-8 with no byte order mark, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    out.write(Names.encode(toString()));
  }

  /** Returns it as script text. */
  @Override
  public String toString() {
    return String.join("\n", objects.stream().map(Statement::toString).toList());
  }
}
