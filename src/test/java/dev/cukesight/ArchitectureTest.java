package dev.cukesight;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ClassUtils;
import org.apiguardian.api.API;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.cukesight");

  /** The empty name is the root package. */
  private static final List<String> TOP_DOWN =
      List.of(
          "cli",
          "studio",
          "glue",
          "repl",
          "draft",
          "eval",
          "",
          "demo",
          "report",
          "run",
          "gherkin",
          "replay",
          "agent",
          "judge",
          "act",
          "find",
          "observe",
          "device",
          "secrets",
          "model",
          "vision",
          "phrase",
          "evidence",
          "screen",
          "settings",
          "language",
          "store");

  @Test
  void aPackageUsesOnlyThoseBelowIt() {
    String[] packages =
        TOP_DOWN.stream()
            .map(name -> name.isEmpty() ? "dev.cukesight" : "dev.cukesight." + name + "..")
            .toArray(String[]::new);
    classes().should().resideInAnyPackage(packages).check(CODE);
    requireOrder(packages);
    SlicesRuleDefinition.slices()
        .matching("dev.cukesight.(**)")
        .should()
        .beFreeOfCycles()
        .check(CODE);
  }

  @Test
  void aPartOfReplayUsesOnlyThoseBelowIt() {
    requireOrder(
        Stream.of("", ".adapt", ".verify", ".record", ".match", ".format")
            .map(part -> "dev.cukesight.replay" + part)
            .toArray(String[]::new));
  }

  private static void requireOrder(String[] topDown) {
    for (int i = 1; i < topDown.length; i++) {
      noClasses()
          .that()
          .resideInAPackage(topDown[i])
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(Arrays.copyOf(topDown, i))
          .check(CODE);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "com.microsoft.playwright.., dev.cukesight.device.playwright",
    "io.appium.., dev.cukesight.device.appium",
    "org.openqa.selenium.., dev.cukesight.device.appium",
    "ai.onnxruntime.., dev.cukesight.model.onnx",
    "ai.djl.., dev.cukesight.model.onnx",
    "org.jline.., dev.cukesight.repl",
    "boofcv.., dev.cukesight.vision",
    "io.cucumber.core.., dev.cukesight.glue",
    "io.cucumber.plugin.., dev.cukesight.glue",
    "io.cucumber.java.., dev.cukesight.glue"
  })
  void aLibraryStaysInItsAdapter(String library, String adapter) {
    noClasses()
        .that()
        .resideOutsideOfPackage(adapter)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CODE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dev.cukesight.device.playwright",
        "dev.cukesight.device.appium",
        "dev.cukesight.device.harmony",
        "dev.cukesight.model.onnx",
        "dev.cukesight.model.openai"
      })
  void onlyTheRootKnowsAnAdapter(String adapter) {
    noClasses()
        .that()
        .resideOutsideOfPackages(adapter, "dev.cukesight")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(adapter)
        .check(CODE);
  }

  @Test
  void noNameStandsInTwoPackages() {
    assertThat(
            new ClassFileImporter()
                .importPackages("dev.cukesight").stream()
                    .filter(
                        type ->
                            type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                    .map(JavaClass::getSimpleName))
        .doesNotHaveDuplicates();
  }

  @Test
  void whatIsPublicSaysWhomItIsFor() {
    classes()
        .that()
        .arePublic()
        .and()
        .areTopLevelClasses()
        .should()
        .beAnnotatedWith(API.class)
        .check(CODE);
  }

  /** Error Prone finds the private ones, and a public one may be a library's to call. */
  @Test
  void everyMethodOfAPackageIsCalled() throws IOException {
    Set<String> inTemplates = new HashSet<>();
    for (File file :
        FileUtils.listFiles(new File("src/main/resources"), new String[] {"mustache"}, true)) {
      Collections.addAll(inTemplates, Files.readString(file.toPath()).split("\\W+", -1));
    }
    Set<String> called =
        CODE.stream()
            .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
            .flatMap(call -> call.getTarget().resolveMember().stream())
            .map(JavaCodeUnit::getFullName)
            .collect(toSet());

    assertThat(
            CODE.stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(
                    method ->
                        Collections.disjoint(
                            method.getModifiers(),
                            Set.of(
                                JavaModifier.PUBLIC,
                                JavaModifier.PROTECTED,
                                JavaModifier.PRIVATE,
                                JavaModifier.SYNTHETIC)))
                .filter(method -> method.getAnnotations().isEmpty() && !overrides(method))
                .filter(
                    method ->
                        !(method.getOwner().getPackageName().endsWith(".report")
                            && inTemplates.contains(method.getName())))
                .map(JavaMethod::getFullName)
                .filter(method -> !called.contains(method)))
        .isEmpty();
  }

  private static boolean overrides(JavaMethod method) {
    Class<?> owner = method.getOwner().reflect();
    return Stream.concat(
            ClassUtils.getAllSuperclasses(owner).stream(),
            ClassUtils.getAllInterfaces(owner).stream())
        .flatMap(parent -> Stream.of(parent.getDeclaredMethods()))
        .anyMatch(other -> other.getName().equals(method.getName()));
  }

  /**
   * Libraries call those that are annotated, that implement an interface, or that read a record.
   */
  @Test
  void whatIsPublicIsUsedByAnotherPackage() {
    Map<String, Set<String>> users =
        CODE.stream()
            .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
            .filter(call -> call.getTarget().resolveMember().isPresent())
            .collect(
                groupingBy(
                    call -> call.getTarget().resolveMember().orElseThrow().getFullName(),
                    Collectors.mapping(call -> call.getOriginOwner().getPackageName(), toSet())));
    assertThat(
            CODE.stream()
                .filter(type -> isInternal(type) && !type.isInterface())
                .flatMap(type -> type.getMethods().stream())
                .filter(
                    method ->
                        method.getModifiers().contains(JavaModifier.PUBLIC)
                            && !method.getModifiers().contains(JavaModifier.SYNTHETIC))
                .filter(
                    method ->
                        method.getAnnotations().isEmpty()
                            && !overrides(method)
                            && !isGenerated(method))
                .filter(
                    method ->
                        users.getOrDefault(method.getFullName(), Set.of()).stream()
                            .allMatch(method.getOwner().getPackageName()::equals))
                .map(method -> method.getOwner().getSimpleName() + "." + method.getName()))
        .as("those that are not the JVM's, or a way in for the tests of other packages")
        .isSubsetOf(
            "Main.main", "Screenshot.blank", "SettingsLoader.load", "StepExplainer.meaningOf");
  }

  private static boolean isInternal(JavaClass type) {
    return type.getEnclosingClass()
        .map(ArchitectureTest::isInternal)
        .orElseGet(
            () ->
                type.tryGetAnnotationOfType(API.class)
                    .filter(api -> api.status() == API.Status.INTERNAL)
                    .isPresent());
  }

  private static boolean isGenerated(JavaMethod method) {
    JavaClass owner = method.getOwner();
    return (owner.isRecord() && owner.tryGetField(method.getName()).isPresent())
        || (owner.isEnum() && method.getName().matches("values|valueOf"));
  }
}
