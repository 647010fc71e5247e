import io.fabric8.kubernetes.api.model.Status;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** Reads and writes the protocol's lines. */
final class Lines {
  static final KubernetesSerialization JSON = new KubernetesSerialization();

  private Lines() {}

  static JsonNode parse(String line) {
    return JSON.unmarshal(line, JsonNode.class);
  }

  /** Null where the member is absent. */
  static String text(JsonNode node, String name) {
    return node.has(name) ? node.get(name).asString() : null;
  }

  static synchronized void say(Map<String, ?> line) {
    System.out.writeBytes((JSON.asJson(line) + "\n").getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  static Map<String, Object> failure(Throwable error) {
    Map<String, Object> answer = new HashMap<>(Map.of("error", error.toString()));
    Throwable cause = error instanceof KubernetesClientException ? error : error.getCause();
    if (cause instanceof KubernetesClientException refusal && refusal.getCode() > 0) {
      answer.put("code", refusal.getCode());
      Status status = refusal.getStatus();
      if (status != null && status.getReason() != null) {
        answer.put("reason", status.getReason());
      }
      if (status != null && status.getDetails() != null) {
        answer.put("fields",
            status.getDetails().getCauses().stream().map(each -> Objects.toString(each.getField(), "")).toList());
      }
    }
    return answer;
  }
}
