package main

import (
	"encoding/json"
	"net/http"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// call is a request, on its way to becoming one call of the client.
type call struct {
	client   client.WithWatch
	request  *http.Request
	kind     schema.GroupVersionKind
	key      client.ObjectKey
	isStatus bool
	body     []byte
}

func (c call) options(into runtime.Object) error {
	if scheme.ParameterCodec.DecodeParameters(c.request.URL.Query(), schema.GroupVersion{Version: "v1"}, into) != nil {
		return lacking("this query")
	}
	return nil
}

// object is the one that the path names, with the content of the body if it is to have any.
func (c call) object(hasContent bool) (*unstructured.Unstructured, error) {
	object := &unstructured.Unstructured{}
	if hasContent && (c.request.Header.Get("Content-Type") != "application/json" || utiljson.Unmarshal(c.body, &object.Object) != nil) {
		return nil, lacking("a body that is no JSON object")
	}
	differs := func(own, wanted string) bool { return own != "" && wanted != "" && own != wanted }
	if differs(object.GetName(), c.key.Name) || differs(object.GetNamespace(), c.key.Namespace) ||
		differs(object.GetKind(), c.kind.Kind) || differs(object.GetAPIVersion(), c.kind.GroupVersion().String()) {
		return nil, lacking("a body that contradicts its path")
	}
	object.SetGroupVersionKind(c.kind)
	object.SetNamespace(c.key.Namespace)
	if c.key.Name != "" {
		object.SetName(c.key.Name)
	}
	return object, nil
}

func (c call) listOptions() (client.ListOptions, error) {
	raw := &metav1.ListOptions{}
	err := c.options(raw)
	options := client.ListOptions{Namespace: c.key.Namespace, Limit: raw.Limit, Continue: raw.Continue, Raw: raw}
	if err == nil && raw.LabelSelector != "" {
		options.LabelSelector, err = labels.Parse(raw.LabelSelector)
	}
	if err == nil && raw.FieldSelector != "" {
		options.FieldSelector, err = fields.ParseSelector(raw.FieldSelector)
	}
	if err != nil {
		return options, lacking("this query")
	}
	return options, nil
}

func (c call) onCollection(object *unstructured.Unstructured) (int, any, error) {
	ctx, list := c.request.Context(), &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(c.kind.GroupVersion().WithKind(c.kind.Kind + "List"))
	options, err := c.listOptions()
	switch {
	case err != nil:
		return 0, nil, err
	case c.request.Method == http.MethodDelete:
		// The client gives nothing back, so the answer is what is listed beforehand.
		_ = c.client.List(ctx, list, &options)
		deletion := client.DeleteOptions{DryRun: c.request.URL.Query()["dryRun"]}
		return 200, list, c.client.DeleteAllOf(ctx, object, &client.DeleteAllOfOptions{ListOptions: options, DeleteOptions: deletion})
	case options.Raw.Watch:
		watcher, err := c.client.Watch(ctx, list, &options)
		return 200, watcher, err
	}
	return 200, list, c.client.List(ctx, list, &options)
}

// remove answers with the object while it lasts, since the client's Delete gives nothing back.
func (c call) remove(object *unstructured.Unstructured) (int, any, error) {
	ctx, raw := c.request.Context(), &metav1.DeleteOptions{}
	if c.options(raw) != nil || (len(c.body) > 0 && json.Unmarshal(c.body, raw) != nil) {
		return 0, nil, lacking("these options")
	}
	options := &client.DeleteOptions{
		GracePeriodSeconds: raw.GracePeriodSeconds, Preconditions: raw.Preconditions, PropagationPolicy: raw.PropagationPolicy, DryRun: raw.DryRun,
	}
	_ = c.client.Get(ctx, c.key, object)
	resource, _ := meta.UnsafeGuessKindToResource(c.kind)
	details := metav1.StatusDetails{Name: c.key.Name, Group: c.kind.Group, Kind: resource.Resource, UID: object.GetUID()}
	if err := c.client.Delete(ctx, object, options); err != nil || c.client.Get(ctx, c.key, object) == nil {
		return 200, object, err
	}
	return 200, map[string]any{"kind": "Status", "apiVersion": "v1", "status": "Success", "details": details}, nil
}

func (c call) patch(object *unstructured.Unstructured, dryRun []string, manager string) (int, any, error) {
	ctx, code := c.request.Context(), 200
	patch := client.RawPatch(types.PatchType(c.request.Header.Get("Content-Type")), c.body)
	options := client.PatchOptions{DryRun: dryRun, FieldManager: manager}
	if c.request.URL.Query().Get("force") == "true" {
		options.Force = new(true)
	}
	if c.client.Get(ctx, c.key, object.DeepCopy()) != nil {
		code = 201
	}
	if c.isStatus {
		return code, object, c.client.Status().Patch(ctx, object, patch, &client.SubResourcePatchOptions{PatchOptions: options})
	}
	return code, object, c.client.Patch(ctx, object, patch, &options)
}

func (c call) make() (int, any, error) {
	ctx, method, query := c.request.Context(), c.request.Method, c.request.URL.Query()
	dryRun, manager := query["dryRun"], query.Get("fieldManager")
	if manager == "" && c.request.Header.Get("Content-Type") != string(types.ApplyPatchType) {
		manager, _, _ = strings.Cut(c.request.UserAgent(), "/")
	}
	object, err := c.object(method == http.MethodPost || method == http.MethodPut)
	update := client.UpdateOptions{DryRun: dryRun, FieldManager: manager, FieldValidation: query.Get("fieldValidation")}
	switch isNamed := c.key.Name != ""; {
	case err != nil:
		return 0, nil, err
	case method == http.MethodPost && !isNamed:
		options := &client.CreateOptions{DryRun: dryRun, FieldManager: manager, FieldValidation: update.FieldValidation}
		return 201, object, c.client.Create(ctx, object, options)
	case (method == http.MethodGet || method == http.MethodDelete) && !isNamed:
		return c.onCollection(object)
	case method == http.MethodGet && !query.Has("watch"):
		return 200, object, c.client.Get(ctx, c.key, object)
	case method == http.MethodPut && c.isStatus:
		return 200, object, c.client.Status().Update(ctx, object, &client.SubResourceUpdateOptions{UpdateOptions: update})
	case method == http.MethodPut && isNamed:
		return 200, object, c.client.Update(ctx, object, &update)
	case method == http.MethodPatch && isNamed:
		return c.patch(object, dryRun, manager)
	case method == http.MethodDelete && !c.isStatus:
		return c.remove(object)
	}
	return 0, nil, lacking("this method")
}
