import io.fabric8.kubernetes.client.server.mock.KubernetesMixedDispatcher;
import io.fabric8.kubernetes.client.server.mock.KubernetesMockServer;
import io.fabric8.mockwebserver.Context;
import io.fabric8.mockwebserver.MockWebServer;
import io.fabric8.mockwebserver.ServerRequest;
import io.fabric8.mockwebserver.ServerResponse;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

/** fabric8's mock server, as {@code @EnableKubernetesMockClient(crud = true)} sets it up. See double.js. */
final class Serve {
  public static void main(String[] args) {
    KubernetesMockServer server = null;
    for (Scanner input = new Scanner(System.in); input.hasNextLine(); input.nextLine()) {
      if (server != null) server.destroy();
      Map<ServerRequest, Queue<ServerResponse>> responses = new HashMap<>();
      KubernetesMixedDispatcher dispatcher = new KubernetesMixedDispatcher(responses);
      server = new KubernetesMockServer(new Context(), new MockWebServer(), responses, dispatcher, false);
      server.init(InetAddress.getLoopbackAddress(), 0);
      System.out.println("http://127.0.0.1:" + server.getPort());
    }
    System.exit(0);
  }
}
