package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageControlsTest {
  /** Works each control as a user would, and writes what the canvas did into the title. */
  private static final String USER =
      """
      <script>
      // Frames follow the virtual clock only if they are timers.
      requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()));
      const byId = (id) => document.getElementById(id);
      const picture = () => new Promise((done) => setTimeout(done, 20))
          .then(() => byId("canvas").toDataURL());
      function hasRed() {
        const pen = new OffscreenCanvas(64, 64).getContext("2d");
        pen.drawImage(byId("canvas"), 0, 0, 64, 64);
        return pen.getImageData(0, 0, 64, 64).data
            .some((red, at, all) => at % 4 === 0 && red > 120 && all[at + 1] < 30);
      }
      function play(name) {
        Object.assign(byId("animation"), { value: name });
        Object.assign(byId("time"), { value: 0.4 })
            .dispatchEvent(new Event("input", { bubbles: true }));
      }
      async function use() {
        while (!document.body.dataset.frames) await picture();
        const first = await picture();
        const worked = hasRed() ? [] : ["grey"];
        const attempt = async (name, change, undo) => {
          change();
          const changed = (await picture()) !== first;
          if (name === "changes" && hasRed()) worked.push("texture");
          undo?.();
          if (changed && (!undo || (await picture()) === first)) worked.push(name);
        };
        for (const id of ["changes", "textures", "wireframe", "normals", "checker", "skeleton"]) {
          await attempt(id, () => byId(id).click(), () => byId(id).click());
        }
        await attempt("overlay", () => byId("overlay").click(), () => byId("split").click());
        await attempt("morph", () => play("Stretch"), () => play(""));
        await attempt("pose", () => play("pose Dent"), () => play(""));
        await attempt("frame", () => document.querySelector(".finding").click());
        document.title = worked.join(" ");
      }
      addEventListener("load", use);
      </script>
      """;

  @TempDir Path folder;

  private static Attribute square(float right) {
    return Attribute.of(
        Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 0, 0, right, 1, 0, 0, 1, 0);
  }

  private Path write(String name, float right) throws Exception {
    Geometry geometry =
        Geometry.of(
            square(right),
            Attribute.of(Semantic.TEXCOORD, 0, ElementType.FLOAT2, 0, 1, 1, 1, 1, 0, 0, 0));
    var morph =
        new MorphTrack(
            1,
            List.of(
                new MorphKey(0, square(1), Optional.empty()),
                new MorphKey(1, square(2), Optional.empty())));
    Mesh mesh =
        Mesh.of(List.of(SubMesh.of("Red", geometry, Indices.of(0, 1, 2, 0, 2, 3))))
            .withSkeletonLink("a.skeleton")
            .withPoses(List.of(Pose.of("Dent", 1, new int[] {0}, new float[] {0.5f, 0.5f, 0})))
            .withAnimations(
                List.of(new VertexAnimation("Stretch", 1, Optional.empty(), List.of(morph))));
    AssetFiles.write(mesh, folder.resolve(name), new Diagnostics());
    return folder.resolve(name);
  }

  @Test
  void eachControlChangesThePictureAndCanBeUndone() throws Exception {
    var red = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    red.setRGB(0, 0, 0xFF0000);
    ImageIO.write(red, "png", folder.resolve("red.png").toFile());
    Files.writeString(
        folder.resolve("a.material"),
        "material Red\n{\ntechnique\n{\npass\n{\ntexture_unit\n{\ntexture red.png\n}\n}\n}\n}\n");
    AssetFiles.write(
        Skeleton.of(
            List.of(new Bone("Root", -1, new Vec3(0.5f, 0.5f, 0), Quat.IDENTITY, Vec3.ONE))),
        folder.resolve("a.skeleton"),
        new Diagnostics());
    Path page = folder.resolve("page.html");
    assertEquals(
        "", Cli.run("diff", write("a.mesh", 1), write("b.mesh", 1.1f), "--html", page).err());
    Files.writeString(page, Files.readString(page).replace("<body>", "<body>" + USER));

    String dom = Chromium.open(page, folder).out();

    assertEquals(
        "grey texture changes textures wireframe normals checker skeleton overlay morph pose frame",
        Pattern.compile("<title>(.*)</title>")
            .matcher(dom)
            .results()
            .findFirst()
            .orElseThrow()
            .group(1));
  }
}
