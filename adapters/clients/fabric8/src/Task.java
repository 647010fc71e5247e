import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.KubernetesResourceList;
import io.fabric8.kubernetes.api.model.NamedContext;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.coordination.v1.Lease;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.rbac.Role;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.AnyNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.FilterWatchListDeletable;
import io.fabric8.kubernetes.client.dsl.MixedOperation;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** One client, with all that has been started through it. */
final class Task {
  private static final Map<String, Class<? extends HasMetadata>> MODELS = Map.of(
      "ConfigMap", ConfigMap.class, "Secret", Secret.class, "Pod", Pod.class, "Service", Service.class,
      "Namespace", Namespace.class, "Deployment", Deployment.class, "Lease", Lease.class,
      "NetworkPolicy", NetworkPolicy.class, "Role", Role.class);

  final KubernetesClient client;
  final List<Runnable> onStop = new ArrayList<>();
  Informer informer;
  private boolean isStopped;

  Task(KubernetesClient client) {
    this.client = client;
  }

  static Class<? extends HasMetadata> modelOf(JsonNode about) {
    return MODELS.getOrDefault(Lines.text(about.get("resource"), "kind"), GenericKubernetesResource.class);
  }

  @SuppressWarnings("unchecked")
  MixedOperation<HasMetadata, KubernetesResourceList<HasMetadata>, Resource<HasMetadata>> kindOf(JsonNode about) {
    JsonNode resource = about.get("resource");
    String[] names = Lines.text(resource, "apiVersion").split("/");
    MixedOperation<?, ?, ?> kind = modelOf(about) != GenericKubernetesResource.class
        ? client.resources(modelOf(about))
        : client.genericKubernetesResources(new ResourceDefinitionContext.Builder()
            .withGroup(names[0]).withVersion(names[1]).withNamespaced(true)
            .withKind(Lines.text(resource, "kind")).withPlural(Lines.text(resource, "plural")).build());
    return (MixedOperation<HasMetadata, KubernetesResourceList<HasMetadata>, Resource<HasMetadata>>) kind;
  }

  /** The objects in the namespace that the selectors match. Scenarios select one field at most, by equality. */
  FilterWatchListDeletable<HasMetadata, KubernetesResourceList<HasMetadata>, Resource<HasMetadata>> selected(JsonNode about) {
    String namespace = Lines.text(about, "namespace");
    AnyNamespaceOperation<HasMetadata, KubernetesResourceList<HasMetadata>, Resource<HasMetadata>> all =
        namespace == null ? kindOf(about).inAnyNamespace() : kindOf(about).inNamespace(namespace);
    var some = about.has("labelSelector") ? all.withLabelSelector(Lines.text(about, "labelSelector")) : all;
    String[] field = Objects.toString(Lines.text(about, "fieldSelector"), "").split("=", 2);
    return field.length == 2 ? some.withField(field[0], field[1]) : some;
  }

  Map<String, ?> settings() {
    NamedContext context = client.getConfiguration().getCurrentContext();
    return Map.of("context", context == null ? "" : context.getName(), "namespace", Objects.toString(client.getNamespace(), ""));
  }

  synchronized void emit(Map<String, ?> event) {
    if (!isStopped) {
      Lines.say(Map.of("event", event));
    }
  }

  void stop() {
    synchronized (this) {
      isStopped = true;
    }
    onStop.forEach(Runnable::run);
    client.close();
  }
}
