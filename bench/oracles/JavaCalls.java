import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.tools.*;

/** Prints the call sites of the files named on stdin as javac places them, one JSON line each. */
public class JavaCalls extends TreePathScanner<Void, Void> {
  private static final String UNSCORED = "null";
  private static final String OUTSIDE = "[]";
  private static final PrintStream OUT = new PrintStream(System.out, false, StandardCharsets.UTF_8);

  private final Trees trees;
  private final SourcePositions positions;

  JavaCalls(Trees trees) {
    this.trees = trees;
    this.positions = trees.getSourcePositions();
  }

  public static void main(String[] arguments) throws IOException {
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    var sources = files.getJavaFileObjectsFromStrings(input.lines().toList());
    // The launcher has expanded its wildcards, which the compiler's API does not do.
    var classpath = System.getProperty("java.class.path");
    // Without the last option, one missing dependency would stop javac before it resolves names.
    var options = List.of("-proc:none", "-classpath", classpath, "-XDshould-stop.ifError=FLOW");
    var task = (JavacTask) compiler.getTask(null, files, JavaCalls::report, options, null, sources);
    var units = task.parse();
    task.analyze();
    for (var unit : units) new JavaCalls(Trees.instance(task)).scan(unit, null);
    OUT.flush();
  }

  private static void report(Diagnostic<?> diagnostic) {
    if (diagnostic.getKind() != Diagnostic.Kind.ERROR) return;
    var firstLine = diagnostic.toString().lines().findFirst().orElse("");
    OUT.printf("{\"problem\":%s}%n", quote(firstLine));
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
    var select = new TreePath(getCurrentPath(), call.getMethodSelect());
    print(call, call.getMethodSelect(), trees.getElement(select));
    return super.visitMethodInvocation(call, unused);
  }

  @Override
  public Void visitNewClass(NewClassTree call, Void unused) {
    Tree type = call.getIdentifier();
    if (type instanceof ParameterizedTypeTree generic) type = generic.getType();
    // An anonymous class has a constructor of its own, but what is written is the supertype.
    var path = call.getClassBody() == null ? getCurrentPath() : new TreePath(getCurrentPath(), type);
    print(call, type, trees.getElement(path));
    return super.visitNewClass(call, unused);
  }

  private void print(Tree call, Tree callee, Element target) {
    var unit = getCurrentPath().getCompilationUnit();
    var name = callee instanceof MemberSelectTree s ? s.getIdentifier().toString() : callee.toString();
    var end = (int) positions.getEndPosition(unit, callee);
    // The compiler adds calls of its own, such as super() and the construction of enum constants.
    if (!textOf(unit).startsWith(name, end - name.length())) return;
    OUT.printf(
        "{\"file\":%s,\"line\":%d,\"start_line\":%d,\"name\":%s,\"definitions\":%s}%n",
        fileOf(unit),
        unit.getLineMap().getLineNumber(end - 1),
        unit.getLineMap().getLineNumber(positions.getStartPosition(unit, call)),
        quote(name),
        definitionsOf(target));
  }

  private String definitionsOf(Element target) {
    if (target == null || target.asType().getKind() == TypeKind.ERROR) return UNSCORED;
    var isType = target instanceof TypeElement;
    var isConstructor = target.getKind() == ElementKind.CONSTRUCTOR;
    var path = trees.getPath(target);
    // Members such as an enum's values() belong to the repository but are written nowhere.
    if (path == null) {
      return isType || trees.getPath(target.getEnclosingElement()) == null ? OUTSIDE : UNSCORED;
    }
    var unit = path.getCompilationUnit();
    var tree = path.getLeaf();
    var end = positions.getEndPosition(unit, tree);
    if (end < 0) return isConstructor ? definitionsOf(target.getEnclosingElement()) : UNSCORED;

    var name = (isConstructor ? target.getEnclosingElement() : target).getSimpleName().toString();
    var modifiers = isType ? ((ClassTree) tree).getModifiers() : ((MethodTree) tree).getModifiers();
    var start =
        Math.max(positions.getStartPosition(unit, tree), positions.getEndPosition(unit, modifiers));
    var written = Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])").matcher(textOf(unit));
    var lines = unit.getLineMap();
    return String.format(
        "[{\"file\":%s,\"line\":%d,\"name\":%s%s}]",
        fileOf(unit),
        lines.getLineNumber(written.find((int) start) ? written.start() : start),
        quote(name),
        isType ? ",\"end_line\":" + lines.getLineNumber(end - 1) : "");
  }

  private static final Map<CompilationUnitTree, String> TEXTS = new HashMap<>();

  private static String textOf(CompilationUnitTree unit) {
    try {
      if (!TEXTS.containsKey(unit)) TEXTS.put(unit, unit.getSourceFile().getCharContent(true).toString());
      return TEXTS.get(unit);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static String fileOf(CompilationUnitTree unit) {
    var path = Path.of(unit.getSourceFile().toUri());
    return quote(Path.of("").toAbsolutePath().relativize(path).toString());
  }

  private static String quote(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\p{Cntrl}", " ") + '"';
  }
}
