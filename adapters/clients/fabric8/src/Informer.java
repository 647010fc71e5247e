import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import io.fabric8.kubernetes.client.informers.cache.Cache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** An informer, and its only handler. */
final class Informer implements ResourceEventHandler<HasMetadata> {
  private final Task task;
  private final SharedIndexInformer<HasMetadata> informer;

  Informer(Task task, JsonNode about) {
    this.task = task;
    informer = task.selected(about).runnableInformer(0);
    informer.addEventHandler(this);
    // By default an informer gives up if its first list or watch fails, and leaves the choice to this handler.
    informer.exceptionHandler((hasStarted, error) -> true);
    informer.start();
    task.onStop.add(informer::stop);
  }

  Map<String, ?> contents(String namespace) {
    boolean hasSynced = informer.hasSynced();
    List<String> keys = namespace == null
        ? informer.getStore().listKeys()
        : informer.getIndexer().indexKeys(Cache.NAMESPACE_INDEX, namespace);
    return Map.of("hasSynced", hasSynced, "keys", keys.stream().sorted().toList());
  }

  private void tell(String call, HasMetadata object) {
    Map<String, Object> event = new HashMap<>(Map.of("handler", "first", "call", call, "object", object));
    event.computeIfAbsent("cached", name -> informer.getStore().get(object));
    task.emit(event);
  }

  @Override
  public void onAdd(HasMetadata object) {
    tell("add", object);
  }

  @Override
  public void onUpdate(HasMetadata old, HasMetadata object) {
    tell("update", object);
  }

  @Override
  public void onDelete(HasMetadata object, boolean isInferred) {
    tell("delete", object);
  }
}
