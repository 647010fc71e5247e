import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.Version;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** The adapter for fabric8. It speaks the protocol of adapters/client.schema.json. */
final class Adapter {
  private Task task;

  private static Config load(JsonNode overrides) {
    String context = Lines.text(overrides, "context");
    String path = Lines.text(overrides, "kubeconfig");
    return path == null ? Config.autoConfigure(context) : Config.fromKubeconfig(context, new File(path));
  }

  private Map<String, ?> start(JsonNode message) {
    Config config = load(message.get("overrides"));
    if (!Objects.toString(config.getMasterUrl()).contains("://127.0.0.1:")) {
      return Map.of("undialled", Objects.toString(config.getMasterUrl()));
    }
    task = new Task(new KubernetesClientBuilder().withConfig(config).build());
    if (Lines.text(message.get("task"), "run").equals("informer")) {
      task.informer = new Informer(task, message.get("task"));
    }
    return Map.of();
  }

  private Map<String, ?> answer(JsonNode message) {
    String ask = Lines.text(message, "ask");
    try {
      return switch (ask) {
        case "describe" -> Map.of(
            "protocol", 2, "name", "fabric8", "version", "v" + Version.clientVersion(), "kubernetesVersion", "v1.37",
            "capabilities", List.of("library", "retries", "resuming-watch", "leader-election", "informer"));
        case "start" -> start(message);
        case "settings" -> task.settings();
        case "call" -> new Call(task, message).perform();
        case "cache" -> task.informer.contents(Lines.text(message, "namespace"));
        case "stop" -> {
          if (task != null) {
            task.stop();
          }
          task = null;
          yield Map.of();
        }
        default -> Map.of("unsupported", "the adapter has nothing like " + ask);
      };
    } catch (Exception error) {
      return ask.equals("call") ? Lines.failure(error) : Map.of("error", error.toString());
    }
  }

  /** Loads the classes that every command needs, for the JVM to archive, and prints where that JVM is. */
  private static void rehearse() throws Exception {
    Config config = Config.fromKubeconfig("""
        current-context: a
        contexts: [{name: a, context: {cluster: a}}]
        clusters: [{name: a, cluster: {server: "https://127.0.0.1:1"}}]
        """);
    try (KubernetesClient client = new KubernetesClientBuilder().withConfig(config).build()) {
      client.configMaps().withName("never-asked-for");
      Lines.JSON.asJson(Lines.parse("{}"));
    }
    System.out.println(new File(System.getProperty("java.home"), "bin/java"));
  }

  public static void main(String[] args) throws Exception {
    if (args.length > 0) {
      rehearse();
    } else {
      new Adapter().converse();
    }
    System.exit(0);
  }

  private void converse() throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      Lines.say(answer(Lines.parse(line)));
    }
  }
}
