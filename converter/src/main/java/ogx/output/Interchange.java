package ogx.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.FileNames;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.output.base.Companions;
import ogx.output.glb.GlbWriter;
import ogx.output.obj.ObjWriter;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;

/**
 * Writes meshes, with their skeletons, materials and images, in formats that other tools read. What
 * cannot be found, or has no place in the format, is a warning. Threads may share one.
 *
 * <pre>{@code
 * Project project = Project.of(Resources.open(List.of(Path.of("media")), diagnostics));
 * Resource file = project.resources().findAll("crate.mesh").get(0);
 * Mesh mesh = project.mesh(file, diagnostics).orElseThrow();
 * Interchange.of(project).plan(mesh, file, Path.of("crate.glb"), diagnostics).commit(diagnostics);
 * }</pre>
 */
public final class Interchange {
  private final Project project;
  private final Map<String, Boolean> differingNames = new ConcurrentHashMap<>();

  private Interchange(Project project) {
    this.project = project;
  }

  /** Returns a writer that looks up what meshes refer to in a project. */
  public static Interchange of(Project project) {
    return new Interchange(project);
  }

  /**
   * Plans a {@code .glb} file, or an {@code .obj} file with its material library and images, as the
   * target's ending says. After an error the plan is empty.
   *
   * @param source the mesh's file, which names the model and tells the nearest of two namesakes
   */
  public ChangeSet plan(Mesh mesh, Resource source, Path target, Diagnostics diagnostics)
      throws IOException {
    var companions = new Companions(source, project, differingNames, diagnostics);
    return Refusal.attempt(
            diagnostics,
            () ->
                switch (FileNames.ending(target)) {
                  case "glb" -> new ChangeSet().write(target, GlbWriter.build(mesh, companions));
                  case "obj" -> ObjWriter.plan(mesh, companions, target);
                  default ->
                      throw new Refusal(
                          FileCode.UNKNOWN_FORMAT,
                          Place.of(target.toString()),
                          "the name ends in neither .glb nor .obj");
                })
        .orElseGet(ChangeSet::new);
  }

  /** Returns the bytes of a self-contained GLB file, unless an error is reported. */
  public Optional<byte[]> glb(Mesh mesh, Resource source, Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var bytes = new ByteArrayOutputStream();
          GlbWriter.build(mesh, new Companions(source, project, differingNames, diagnostics))
              .writeTo(bytes);
          return bytes.toByteArray();
        });
  }
}
