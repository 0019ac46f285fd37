package ogx.xml.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import ogx.xml.MeshXml;
import ogx.xml.SkeletonXml;
import ogx.xml.XmlOptions;

/** Reads and writes documents in memory. Every read holds the tuned path to the general one. */
public final class Documents {
  public record Read(Optional<Object> model, Diagnostics diagnostics) {
    public Mesh mesh() {
      assertTrue(model.isPresent(), diagnostics::toString);
      return (Mesh) model.get();
    }

    public Skeleton skeleton() {
      assertTrue(model.isPresent(), diagnostics::toString);
      return (Skeleton) model.get();
    }

    /** Returns each finding as {@code line severity code}. */
    public String findings() {
      return String.join(
          ", ",
          diagnostics.all().stream()
              .map(found -> found.place().line() + " " + found.severity() + " " + found.code())
              .toList());
    }
  }

  private Documents() {}

  public static Read read(String xml) {
    return read(xml.getBytes(UTF_8), null);
  }

  public static Read read(byte[] xml, Charset encoding) {
    try {
      var tuned = new Diagnostics();
      var general = new Diagnostics();
      var read =
          new Read(
              new DocumentReader(
                      Source.of("a.xml", xml), encoding, new SourcePlaces("a.xml"), tuned)
                  .read(Object.class),
              tuned);
      var slow =
          new Read(
              new DocumentReader(
                      Source.of("a.xml", xml), encoding, new SourcePlaces("a.xml"), general)
                  .untuned()
                  .read(Object.class),
              general);
      assertEquals(slow.model(), read.model());
      assertEquals(general.toString(), tuned.toString());
      return read;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String write(Object model) {
    return new String(write(model, XmlOptions.defaults(), new Diagnostics()), UTF_8);
  }

  public static byte[] write(Object model, XmlOptions options, Diagnostics diagnostics) {
    var out = new ByteArrayOutputStream();
    try {
      if (model instanceof Mesh mesh) {
        MeshXml.write(mesh, out, options, diagnostics);
      } else {
        SkeletonXml.write((Skeleton) model, out, options, diagnostics);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
