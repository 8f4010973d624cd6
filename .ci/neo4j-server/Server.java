import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.neo4j.configuration.connectors.ConnectorPortRegister;
import org.neo4j.configuration.connectors.ConnectorType;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import org.neo4j.kernel.internal.GraphDatabaseAPI;

/** Serves the home folder that it is given, and writes the Bolt port to the file `port` there once it is ready. */
public class Server {
  public static void main(String[] arguments) throws Exception {
    Path home = Path.of(arguments[0]);
    var service = new DatabaseManagementServiceBuilder(home).loadPropertiesFromFile(home.resolve("neo4j.conf")).build();
    service.database("system").executeTransactionally(
        "ALTER USER neo4j SET PASSWORD $password CHANGE NOT REQUIRED",
        Map.of("password", System.getenv("NEO4J_PASSWORD")));
    var ports = ((GraphDatabaseAPI) service.database("neo4j"))
        .getDependencyResolver().resolveDependency(ConnectorPortRegister.class);
    Files.writeString(home.resolve("port"), String.valueOf(ports.getLocalAddress(ConnectorType.BOLT).getPort()));
    Thread.currentThread().join();
  }
}
