package ogx;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ogx.cli.Main;
import ogx.mesh.Mesh;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package, with its subpackages, may use those on earlier lines. */
  private static final List<String> LAYERS =
      """
      diagnostic math schema
      io
      geometry
      resource skeleton
      image mesh
      animation material
      appearance xml
      scene transform
      check
      export diff
      merge
      binary meshopt
      input
      asset
      project
      files
      refactor modify output
      review build
      cli
      """
          .lines()
          .toList();

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrls(
              Stream.of(Mesh.class, Main.class)
                  .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                  .distinct()
                  .toList());

  @Test
  void dependenciesPointOneWay() {
    var layers = new HashMap<String, Integer>();
    for (int layer = 0; layer < LAYERS.size(); layer++) {
      for (String area : LAYERS.get(layer).split(" ")) {
        layers.put(area, layer);
      }
    }
    var strays = new TreeSet<String>();
    for (JavaClass type : CLASSES) {
      String from = area(type);
      for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
        String to = area(dependency.getTargetClass());
        if (!to.isEmpty()
            && !to.equals(from)
            && layers.getOrDefault(to, LAYERS.size()) >= layers.getOrDefault(from, 0)) {
          strays.add(type.getName() + " uses ogx." + to);
        }
      }
    }
    assertEquals(Set.of(), strays);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("ogx.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void noTwoClassesShareAName() {
    var names = new TreeSet<String>();
    var repeated = new TreeSet<String>();
    for (JavaClass type : CLASSES) {
      String name = type.getSimpleName();
      boolean written = !area(type).equals("schema") && !name.endsWith("-info");
      if (written && type.isTopLevelClass() && !names.add(name)) {
        repeated.add(name);
      }
    }
    assertEquals(Set.of(), repeated);
  }

  @Test
  void onlyTheCommandLinePrints() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(
        CLASSES.that(DescribedPredicate.not(JavaClass.Predicates.resideInAPackage("ogx.cli"))));
  }

  @Test
  void librariesStayWhereTheyAreNeeded() {
    confine("javax.imageio..", "ogx.image");
    confine("org.lwjgl..", "ogx.input..", "ogx.meshopt..");
    confine("jakarta.xml.bind..", "ogx.xml..", "ogx.scene.dotscene", "ogx.export");
    // Both are optional for those who use the converter as a library.
    confine("picocli..", "ogx.cli");
    confine("me.tongfei..", "ogx.cli");
  }

  @Test
  void theApiShowsOnlyItselfAndJavaBase() throws IOException {
    Set<String> exported = exportedPackages();
    assertTrue(exported.containsAll(List.of("ogx.mesh", "ogx.files")));
    Set<String> base = Object.class.getModule().getPackages();
    var leaks = new TreeSet<String>();
    for (JavaClass type : CLASSES) {
      if (exported.contains(type.getPackageName()) && isPublic(type)) {
        for (JavaClass shown : shownBy(type)) {
          String home = shown.getPackageName();
          if (!shown.isPrimitive()
              && !base.contains(home)
              && !(exported.contains(home) && isPublic(shown))) {
            leaks.add(type.getName() + " shows " + shown.getName());
          }
        }
      }
    }
    assertEquals(Set.of(), leaks);
  }

  private static void confine(String library, String... users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(users)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  /** Returns {@code xml} for a class of {@code ogx.xml.read}, and nothing for another project's. */
  private static String area(JavaClass type) {
    if (type.getPackageName().equals("ogx.files.asset")) {
      // The project is read through it, and the rest of ogx.files writes into a project.
      return "asset";
    }
    String[] parts = type.getPackageName().split("\\.");
    return parts[0].equals("ogx") ? parts[1] : "";
  }

  private static Set<String> exportedPackages() throws IOException {
    var packages = new TreeSet<String>();
    for (String sources : List.of("src/main/java", "converter/src/main/java")) {
      Pattern.compile("exports ([\\w.]+);")
          .matcher(Files.readString(Path.of(sources, "module-info.java")))
          .results()
          .forEach(match -> packages.add(match.group(1)));
    }
    return packages;
  }

  private static boolean isPublic(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isPublic).orElse(true);
  }

  private static List<JavaClass> shownBy(JavaClass type) {
    var shown = new ArrayList<JavaType>(type.getInterfaces());
    type.getSuperclass().ifPresent(shown::add);
    for (JavaMember member : type.getMembers()) {
      Set<JavaModifier> modifiers = member.getModifiers();
      if (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED)) {
        shown.addAll(member.getAllInvolvedRawTypes());
      }
    }
    return shown.stream().flatMap(each -> each.getAllInvolvedRawTypes().stream()).toList();
  }
}
