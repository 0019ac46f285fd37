package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs the everyday commands on tiny inputs. The launcher does this once, and archives the classes
 * that it loads, so that later runs start without parsing and verifying them.
 */
public final class WarmUp {
  private static final Map<String, String> INPUTS =
      Map.of(
          "ogx.toml",
          "[[export]]\nscenes = \"*.obj\"\nout-dir = \"built\"\nscale = 2\n",
          "a.mtl",
          "newmtl A\nmap_Kd a.png\n",
          "a.obj",
          "mtllib a.mtl\nusemtl A\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0.5\nvt 0 0\nf 1/1 2/1 3/1 4/1\n",
          "b.mesh.xml",
          """
      <mesh xmlns:ogx="urn:ogx" ogx:edge-lists="true" ogx:version="1.8">
        <submeshes><submesh material="B">
          <faces count="2"><face v1="0" v2="1" v3="2"/><face v1="2" v2="1" v3="0"/></faces>
          <geometry vertexcount="3"><vertexbuffer positions="true" texture_coords="1">
            <vertex><position x="0" y="0" z="1e-9"/><texcoord u="0" v="0"/></vertex>
            <vertex><position x="1" y="0" z="0"/><texcoord u="0" v="0"/></vertex>
            <vertex><position x="0" y="1" z="0"/><texcoord u="0" v="0"/></vertex>
          </vertexbuffer></geometry>
          <boneassignments><vertexboneassignment vertexindex="0" boneindex="0" weight="1"/></boneassignments>
        </submesh></submeshes>
        <skeletonlink name="b.skeleton"/>
        <submeshnames><submeshname name="B" index="0"/></submeshnames>
      </mesh>
      """,
          "b.skeleton.xml",
          """
      <skeleton>
        <bones><bone id="0" name="B"><rotation angle="1"><axis x="1" y="0" z="0"/></rotation></bone></bones>
        <bonehierarchy/>
        <animations><animation name="B" length="1"><tracks><track bone="B">
          <keyframes><keyframe time="0"/><keyframe time="1"/></keyframes>
        </track></tracks></animation></animations>
      </skeleton>
      """);

  /** One black pixel. */
  private static final String PNG =
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC";

  /** An {@code @} stands for the scratch folder. */
  private static final List<String> COMMANDS =
      List.of(
          "convert @b.mesh.xml",
          "convert @b.skeleton.xml",
          "convert @b.mesh @b.skeleton --out-dir @xml",
          "convert @b.mesh",
          "export @a.obj --out-dir @ --tangents",
          "info @b.mesh @a.material",
          "fmt --check @",
          "diff @a.mesh @b.mesh",
          "diff --text-form @b.mesh",
          "diff --text-form @b.skeleton",
          "modify @b.mesh --scale 2",
          "check @",
          "convert @b.mesh @c.glb",
          "export @c.glb --out-dir @gltf",
          "refs B @",
          "build",
          "build --check");

  private WarmUp() {}

  public static void main(String[] args) throws IOException {
    rehearse();
  }

  /** Returns the exit status of each command. */
  static List<Integer> rehearse() throws IOException {
    Path folder = Files.createTempDirectory("ogx");
    var silence = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    var statuses = new ArrayList<Integer>();
    try {
      for (Map.Entry<String, String> input : INPUTS.entrySet()) {
        Files.writeString(folder.resolve(input.getKey()), input.getValue());
      }
      Files.write(folder.resolve("a.png"), Base64.getDecoder().decode(PNG));
      for (String command : COMMANDS) {
        // Never the settings of the project that the user is in, which would then be built.
        String settings = command.startsWith("build") ? folder.resolve("ogx.toml").toString() : "";
        var console =
            new Console(
                InputStream.nullInputStream(),
                silence,
                silence,
                Map.of("OGX_CONFIG", settings),
                false);
        statuses.add(
            Main.run(
                console,
                Stream.of(command.split(" ", -1))
                    .map(word -> word.replace("@", folder + "/"))
                    .toArray(String[]::new)));
      }
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    return statuses;
  }
}
