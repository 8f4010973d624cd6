package traceprobe;

import java.io.FileWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Logs which methods a test class runs. All that its JVM runs counts, such as the start of a Spring context. */
public class TraceProbe {
  private static final Set<String> ran = ConcurrentHashMap.newKeySet();
  private static String testFile;

  /** The first statement of each of the product's methods. */
  public static void ran(String id) {
    ran.add(id);
  }

  /** The first statement of each test. An inherited test counts for the class that inherits it. */
  public static synchronized void test(Class<?> owner) {
    String file = "src/test/java/" + owner.getName().split("\\$")[0].replace('.', '/') + ".java";
    if (testFile == null) Runtime.getRuntime().addShutdownHook(new Thread(TraceProbe::write));
    else if (!testFile.equals(file)) throw new IllegalStateException("Run each test class in a JVM of its own.");
    testFile = file;
    ran.add("");
  }

  private static void write() {
    try (Writer log = new FileWriter(System.getenv("TRACE_LOG"), true)) {
      for (String id : ran) log.write(testFile + "\t" + id + "\n");
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
