package dev.cukesight.start;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Finds what the JVM could not link, were some classes run with other versions of their libraries.
 * It follows each call into the libraries, which also call each other, but not on into overrides.
 */
final class Linkage {
  private record Code(ClassNode owner, MethodNode method) {}

  private final ClassLoader files;
  private final Map<String, Optional<ClassNode>> classes = new HashMap<>();
  private final Set<MethodNode> seen = new HashSet<>();
  private final Deque<Code> unread = new ArrayDeque<>();
  private final Set<Fault> faults = new HashSet<>();

  /**
   * @param user the class that needs what is missing
   */
  record Fault(String user, String missing) {
    @Override
    public String toString() {
      return user + " needs " + missing;
    }
  }

  private Linkage(ClassLoader files) {
    this.files = files;
  }

  static Set<Fault> faultsOf(Path folder, List<Path> libraries) throws IOException {
    List<URL> urls = new ArrayList<>(List.of(folder.toUri().toURL()));
    for (Path library : libraries) {
      urls.add(library.toUri().toURL());
    }
    try (URLClassLoader files =
            new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        Stream<Path> tree = Files.walk(folder)) {
      Linkage linkage = new Linkage(files);
      for (Path file : tree.filter(each -> each.toString().endsWith(".class")).toList()) {
        linkage.begin(new ClassReader(Files.readAllBytes(file)).getClassName());
      }
      while (!linkage.unread.isEmpty()) {
        linkage.read(linkage.unread.remove());
      }
      return linkage.faults;
    }
  }

  private void begin(String name) {
    ClassNode type = find(name).orElseThrow();
    type.methods.forEach(method -> follow(type, method));
    if ((type.access & Opcodes.ACC_ABSTRACT) != 0) {
      return;
    }
    List<ClassNode> ancestry = ancestryOf(name, name);
    Set<String> unimplemented = new TreeSet<>();
    methodsOf(ancestry, true).forEach(unimplemented::add);
    methodsOf(ancestry, false).forEach(unimplemented::remove);
    unimplemented.forEach(method -> faults.add(new Fault(name, "to implement " + method)));
  }

  private static Stream<String> methodsOf(List<ClassNode> types, boolean areAbstract) {
    return types.stream()
        .flatMap(type -> type.methods.stream())
        .filter(method -> ((method.access & Opcodes.ACC_ABSTRACT) != 0) == areAbstract)
        .map(method -> method.name + method.desc);
  }

  private void read(Code code) {
    String user = code.owner().name;
    for (AbstractInsnNode instruction : code.method().instructions) {
      if (instruction instanceof MethodInsnNode call) {
        use(code, call.owner, call.name, call.desc);
      } else if (instruction instanceof FieldInsnNode field) {
        use(code, field.owner, field.name, field.desc);
      } else if (instruction instanceof TypeInsnNode type) {
        ancestryOf(type.desc, user);
      } else if (instruction instanceof LdcInsnNode constant
          && constant.cst instanceof Type type
          && type.getSort() == Type.OBJECT) {
        ancestryOf(type.getInternalName(), user);
      } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
        if (lambda.bsm.getName().equals("metafactory")) {
          use(
              code,
              Type.getReturnType(lambda.desc).getInternalName(),
              lambda.name,
              lambda.bsmArgs[0].toString());
        }
        for (Object argument : lambda.bsmArgs) {
          if (argument instanceof Handle body) {
            use(code, body.getOwner(), body.getName(), body.getDesc());
          }
        }
      }
    }
    code.method().tryCatchBlocks.stream()
        .filter(handler -> handler.type != null)
        .forEach(handler -> ancestryOf(handler.type, user));
  }

  private void use(Code user, String owner, String name, String descriptor) {
    if (owner.startsWith("java/")) {
      return;
    }
    List<ClassNode> ancestry = ancestryOf(owner, user.owner().name);
    for (ClassNode type : ancestry) {
      method(type, "<clinit>", "()V").ifPresent(start -> follow(type, start));
      Optional<MethodNode> method = method(type, name, descriptor);
      method.ifPresent(found -> follow(type, found));
      if (method.isPresent()
          || type.fields.stream()
              .anyMatch(field -> field.name.equals(name) && field.desc.equals(descriptor))) {
        return;
      }
      if (name.equals("<init>")) {
        break;
      }
    }
    if (!ancestry.isEmpty()) {
      faults.add(new Fault(user.owner().name, owner + "." + name + descriptor));
    }
  }

  private static Optional<MethodNode> method(ClassNode type, String name, String descriptor) {
    return type.methods.stream()
        .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
        .findFirst();
  }

  private void follow(ClassNode owner, MethodNode method) {
    if (!owner.name.matches("(javax?|jdk|sun)/.*") && seen.add(method)) {
      unread.add(new Code(owner, method));
    }
  }

  /** The class, and then all that it extends and implements. Nothing for an array. */
  private List<ClassNode> ancestryOf(String name, String user) {
    List<ClassNode> ancestry = new ArrayList<>();
    if (!name.startsWith("[")) {
      find(name)
          .ifPresentOrElse(
              type -> {
                ancestry.add(type);
                Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                    .forEach(parent -> ancestry.addAll(ancestryOf(parent, name)));
              },
              () -> faults.add(new Fault(user, name)));
    }
    return ancestry;
  }

  private Optional<ClassNode> find(String name) {
    return classes.computeIfAbsent(name, this::load);
  }

  private Optional<ClassNode> load(String name) {
    try (InputStream file = files.getResourceAsStream(name + ".class")) {
      if (file == null) {
        return Optional.empty();
      }
      ClassNode type = new ClassNode();
      new ClassReader(file).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      return Optional.of(type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
