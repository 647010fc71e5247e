package main

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"
	watchtools "k8s.io/client-go/tools/watch"
)

var patchTypes = map[string]types.PatchType{
	"merge": types.MergePatchType, "json": types.JSONPatchType,
	"strategic": types.StrategicMergePatchType, "apply": types.ApplyPatchType,
}

func one(object any, err error) (fields, error) { return fields{"object": object}, err }

func many(list runtime.Object, err error) (fields, error) {
	if err != nil {
		return nil, err
	}
	items, err := meta.ExtractList(list)
	check(err)
	about, err := meta.ListAccessor(list)
	check(err)
	return fields{
		"items": append([]runtime.Object{}, items...), "continue": about.GetContinue(), "resourceVersion": about.GetResourceVersion(),
	}, nil
}

func report(ctx context.Context, watcher watch.Interface) {
	defer context.AfterFunc(ctx, watcher.Stop)()
	for event := range watcher.ResultChan() {
		if event.Type == watch.Error {
			line := failure(apierrors.FromObject(event.Object))
			line["type"] = event.Type
			emit(ctx, line)
			return
		}
		emit(ctx, fields{"type": event.Type, "object": event.Object})
	}
	emit(ctx, fields{"type": "END"})
}

func perform[T metav1.Object, L runtime.Object](ctx context.Context, api client[T, L], c call) (fields, error) {
	var dryRun, subresources []string
	if c.DryRun {
		dryRun = []string{metav1.DryRunAll}
	}
	if c.Subresource != "" {
		subresources = []string{c.Subresource}
	}
	listing := metav1.ListOptions{
		LabelSelector: c.LabelSelector, FieldSelector: c.FieldSelector, Limit: c.Limit, Continue: c.Continue,
	}
	switch c.Verb {
	case "get":
		return one(api.Get(ctx, c.Name, metav1.GetOptions{}))
	case "list":
		return many(api.List(ctx, listing))
	case "list-pages":
		page := func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) { return api.List(ctx, o) }
		list, _, err := pager.New(page).List(ctx, listing)
		return many(list, err)
	case "create":
		return one(api.Create(ctx, decoded[T](c.Body), metav1.CreateOptions{DryRun: dryRun}))
	case "replace":
		update := api.Update
		if c.Subresource != "" {
			update = api.(statusClient[T]).UpdateStatus
		}
		return one(update(ctx, decoded[T](c.Body), metav1.UpdateOptions{DryRun: dryRun}))
	case "relabel":
		object, err := api.Get(ctx, c.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		object.SetLabels(c.Labels)
		return one(api.Update(ctx, object, metav1.UpdateOptions{}))
	case "patch":
		options := metav1.PatchOptions{DryRun: dryRun, FieldManager: c.FieldManager, Force: c.Force}
		return one(api.Patch(ctx, c.Name, patchTypes[c.PatchType], c.Body, options, subresources...))
	case "delete":
		return fields{}, api.Delete(ctx, c.Name, metav1.DeleteOptions{
			DryRun: dryRun, PropagationPolicy: c.PropagationPolicy, GracePeriodSeconds: c.GracePeriodSeconds,
		})
	case "delete-collection":
		return fields{}, api.(collectionClient).DeleteCollection(ctx, metav1.DeleteOptions{}, listing)
	case "watch":
		watcher, err := watchtools.NewRetryWatcherWithContext(ctx, c.ResourceVersion, &cache.ListWatch{
			WatchFuncWithContext: func(ctx context.Context, o metav1.ListOptions) (watch.Interface, error) {
				o.LabelSelector, o.FieldSelector = c.LabelSelector, c.FieldSelector
				return api.Watch(ctx, o)
			},
		})
		if err == nil {
			go report(ctx, watcher)
		}
		return fields{}, err
	}
	return fields{"unsupported": "the adapter has nothing like " + c.Verb}, nil
}
