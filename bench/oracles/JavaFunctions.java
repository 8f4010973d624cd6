import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.ToolProvider;

/** Prints the methods of the files named on stdin, each with the place for a new first statement. */
public class JavaFunctions {
  public static void main(String[] args) throws Exception {
    List<String> paths = new BufferedReader(new InputStreamReader(System.in)).lines().toList();
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    var task = (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromStrings(paths));
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    for (CompilationUnitTree unit : task.parse()) {
      String text = unit.getSourceFile().getCharContent(true).toString();
      new TreeScanner<Void, Void>() {
        @Override
        public Void visitMethod(MethodTree method, Void nothing) {
          if (method.getBody() != null) print(unit, text, method, positions);
          return super.visitMethod(method, nothing);
        }
      }.scan(unit, null);
    }
  }

  static void print(CompilationUnitTree unit, String text, MethodTree method, SourcePositions positions) {
    BlockTree body = method.getBody();
    var statements = body.getStatements();
    // Nothing may come before a constructor's call of another.
    boolean delegates = !statements.isEmpty() && statements.get(0).toString().matches("(?s)(this|super)\\(.*");
    long at = delegates ? positions.getEndPosition(unit, statements.get(0)) : positions.getStartPosition(unit, body) + 1;
    boolean isTest =
        method.getModifiers().getAnnotations().stream()
            .anyMatch(annotation -> annotation.getAnnotationType().toString().endsWith("Test"));
    System.out.printf(
        "{\"file\":\"%s\",\"line\":%d,\"name\":\"%s\",\"is_test\":%b,\"slots\":[{\"at\":%d,\"text\":\"\\n%%s;\"}]}%n",
        unit.getSourceFile().getName(),
        unit.getLineMap().getLineNumber(positions.getStartPosition(unit, method)),
        method.getName(),
        isTest,
        text.substring(0, (int) at).getBytes(StandardCharsets.UTF_8).length);
  }
}
