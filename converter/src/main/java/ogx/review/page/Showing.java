package ogx.review.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diff.report.Phrases;
import ogx.io.IoReasons;
import ogx.resource.Resource;
import ogx.scene.dotscene.PlacedEntity;
import ogx.scene.dotscene.SceneDocument;

/** Fills exhibits for the files that are no mesh, and so need other files to be seen. */
final class Showing {
  private static final int MOST_MODELS = 6;
  private static final int MOST_SAMPLES = 36;

  /** Some meshes, and the side that has them. */
  record Models(PageSide owner, List<Resource> files) {
    Models or(Models other) {
      return files.isEmpty() ? other : this;
    }
  }

  private Showing() {}

  /** Shows materials on the models that use them, or else on balls. */
  static void materials(Exhibit exhibit, Set<String> materials, Models users) {
    first(users.files(), MOST_MODELS, "model", exhibit)
        .forEach(file -> exhibit.addMesh(users.owner(), file));
    if (exhibit.isEmpty()) {
      first(List.copyOf(materials), MOST_SAMPLES, "material", exhibit).forEach(exhibit::addSample);
    }
  }

  /** Shows a skeleton in the meshes that it moves. */
  static void skeleton(Exhibit exhibit, Models users) {
    first(users.files(), MOST_MODELS, "model", exhibit)
        .forEach(file -> exhibit.addSkinned(users.owner(), file));
    if (exhibit.isEmpty()) {
      exhibit.addBones();
    }
  }

  /** Shows the entities of a scene, and returns whether it could be read. */
  static boolean scene(Exhibit exhibit, PageSide side, Resource file, Diagnostics diagnostics) {
    try {
      Optional<SceneDocument> scene =
          SceneDocument.read(file, side.project().options().encoding().orElse(UTF_8), diagnostics);
      scene.ifPresent(read -> PlacedEntity.allIn(read).forEach(exhibit::addPlaced));
      return scene.isPresent();
    } catch (IOException e) {
      diagnostics.error(
          FileCode.CANNOT_READ, Place.of(file.toString()), "cannot read it: " + IoReasons.of(e));
      return false;
    }
  }

  private static <T> List<T> first(List<T> all, int most, String noun, Exhibit exhibit) {
    if (all.size() <= most) {
      return all;
    }
    exhibit.note("only " + most + " of " + Phrases.count(all.size(), noun) + " are shown");
    return all.subList(0, most);
  }
}
