import io.fabric8.kubernetes.api.model.DeletionPropagation;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ListOptionsBuilder;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import io.fabric8.kubernetes.client.dsl.ContainerResource;
import io.fabric8.kubernetes.client.dsl.ExecWatch;
import io.fabric8.kubernetes.client.dsl.LogWatch;
import io.fabric8.kubernetes.client.dsl.Loggable;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.WritableOperation;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import io.fabric8.kubernetes.client.extended.leaderelection.LeaderCallbacks;
import io.fabric8.kubernetes.client.extended.leaderelection.LeaderElectionConfigBuilder;
import io.fabric8.kubernetes.client.extended.leaderelection.resourcelock.LeaseLock;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** One call of the library. */
record Call(Task task, JsonNode message) {
  private static final Map<String, PatchType> PATCH_TYPES = Map.of(
      "merge", PatchType.JSON_MERGE, "json", PatchType.JSON,
      "strategic", PatchType.STRATEGIC_MERGE, "apply", PatchType.SERVER_SIDE_APPLY);

  /** The library answers null for what is not found. */
  private static Map<String, ?> one(String member, Object found) {
    return found == null ? Map.of("error", "not found", "code", 404, "reason", "NotFound") : Map.of(member, found);
  }

  private String text(String name) {
    return Lines.text(message, name);
  }

  private boolean isSet(String name) {
    return message.has(name) && message.get(name).asBoolean();
  }

  private Resource<HasMetadata> named() {
    var kind = task.kindOf(message);
    return (message.has("namespace") ? kind.inNamespace(text("namespace")) : kind).withName(text("name"));
  }

  private WritableOperation<HasMetadata> writing(HasMetadata object) {
    var kind = task.kindOf(message);
    return (message.has("namespace") ? kind.inNamespace(text("namespace")) : kind).resource(object).dryRun(isSet("dryRun"));
  }

  private HasMetadata body() {
    return Lines.JSON.convertValue(message.get("body"), Task.modelOf(message));
  }

  Map<String, ?> perform() throws Exception {
    return switch (text("verb")) {
      case "request" -> one("text", task.client.raw(text("path")));
      case "get" -> one("object", named().get());
      case "list" -> list();
      case "create" -> one("object", writing(body()).create());
      case "replace" -> one("object", message.has("subresource") ? writing(body()).updateStatus() : writing(body()).update());
      case "relabel" -> relabel();
      case "patch" -> one("object", patch());
      case "scale" -> one("object", named().scale(message.get("replicas").asInt()));
      case "delete" -> delete();
      case "delete-collection" -> {
        task.selected(message).delete();
        yield Map.of();
      }
      case "watch" -> watch();
      case "logs" -> logs();
      case "exec" -> exec();
      case "campaign" -> campaign();
      default -> Map.of("unsupported", "fabric8 has nothing like " + text("verb"));
    };
  }

  private Map<String, ?> list() {
    var options = new ListOptionsBuilder().withContinue(text("continue"))
        .withLimit(message.has("limit") ? Long.valueOf(message.get("limit").asLong()) : null);
    var list = task.selected(message).list(options.build());
    return Map.of("items", Objects.requireNonNullElse(list.getItems(), List.of()),
        "continue", Objects.toString(list.getMetadata().getContinue(), ""),
        "resourceVersion", Objects.toString(list.getMetadata().getResourceVersion(), ""));
  }

  private Map<String, ?> relabel() {
    HasMetadata object = named().require();
    Map<String, String> labels = new HashMap<>();
    message.get("labels").properties().forEach(label -> labels.put(label.getKey(), label.getValue().asString()));
    object.getMetadata().setLabels(labels);
    return one("object", writing(object).update());
  }

  private HasMetadata patch() {
    PatchContext context = PatchContext.of(PATCH_TYPES.get(text("patchType")));
    context.setFieldManager(text("fieldManager"));
    context.setForce(isSet("force") ? true : null);
    context.setDryRun(isSet("dryRun") ? List.of("All") : null);
    if (context.getPatchType() == PatchType.SERVER_SIDE_APPLY) {
      return (message.has("subresource") ? writing(body()).status() : writing(body())).patch(context, body());
    }
    return (message.has("subresource") ? named().status() : named()).patch(context, message.get("body").toString());
  }

  private Map<String, ?> delete() {
    var object = named().dryRun(isSet("dryRun"));
    var deleted = message.has("gracePeriodSeconds")
        ? object.withGracePeriod(message.get("gracePeriodSeconds").asLong()).delete()
        : message.has("propagationPolicy")
            ? object.withPropagationPolicy(DeletionPropagation.valueOf(text("propagationPolicy").toUpperCase(Locale.ROOT))).delete()
            : object.delete();
    return deleted.isEmpty() ? one("object", null) : Map.of();
  }

  private Map<String, ?> watch() {
    var options = new ListOptionsBuilder().withResourceVersion(text("resourceVersion")).build();
    task.onStop.add(task.selected(message).watch(options, new Watcher<HasMetadata>() {
      @Override
      public void eventReceived(Action action, HasMetadata object) {
        task.emit(object == null ? Map.of("type", action) : Map.of("type", action, "object", object));
      }

      @Override
      public void onClose(WatcherException error) {
        Map<String, Object> event = Lines.failure(error);
        event.put("type", "ERROR");
        task.emit(event);
      }
    })::close);
    return Map.of();
  }

  private ContainerResource container() {
    return task.client.pods().inNamespace(text("namespace")).withName(text("name")).inContainer(text("container"));
  }

  private Map<String, ?> logs() throws Exception {
    Loggable log = message.has("tailLines") ? container().tailingLines(message.get("tailLines").asInt()) : container();
    if (!isSet("follow")) {
      return one("text", log.getLog());
    }
    try (LogWatch stream = log.watchLog()) {
      return Map.of("text", new String(stream.getOutput().readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  private Map<String, ?> exec() throws Exception {
    var stdout = new ByteArrayOutputStream();
    var stderr = new ByteArrayOutputStream();
    String[] command = Lines.JSON.convertValue(message.get("command"), String[].class);
    var target = message.has("input") ? container().redirectingInput() : container();
    try (ExecWatch process = target.writingOutput(stdout).writingError(stderr).exec(command)) {
      if (message.has("input")) {
        process.getInput().write(text("input").getBytes(StandardCharsets.UTF_8));
        process.getInput().flush();
      }
      int code = process.exitCode().get();
      return Map.of("exitCode", code,
          "text", stdout.toString(StandardCharsets.UTF_8), "stderr", stderr.toString(StandardCharsets.UTF_8));
    }
  }

  private Map<String, ?> campaign() {
    var config = new LeaderElectionConfigBuilder()
        .withName(text("name"))
        .withLock(new LeaseLock(text("namespace"), text("name"), text("identity")))
        .withLeaseDuration(Duration.ofSeconds(6)).withRenewDeadline(Duration.ofSeconds(4)).withRetryPeriod(Duration.ofSeconds(1))
        .withLeaderCallbacks(new LeaderCallbacks(
            () -> task.emit(Map.of("type", "LEADING")), () -> task.emit(Map.of("type", "DEPOSED")), leader -> {}));
    var running = task.client.leaderElector().withConfig(config.build()).build().start();
    task.onStop.add(() -> running.cancel(true));
    return Map.of();
  }
}
