package main

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/features"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

// gates lets each task choose what a program chooses with the variable KUBE_FEATURE_WatchListClient.
type gates struct{ features.Gates }

var streaming atomic.Bool

func (g gates) Enabled(feature features.Feature) bool {
	if feature == features.WatchListClient {
		return streaming.Load()
	}
	return g.Gates.Enabled(feature)
}

func init() { features.ReplaceFeatureGates(gates{features.FeatureGates()}) }

// addHandler returns a lock that holds the handler up.
func addHandler(ctx context.Context, informer cache.SharedIndexInformer, name string) *sync.Mutex {
	var block sync.Mutex
	tell := func(call string, object any, event fields) {
		block.Lock()
		defer block.Unlock()
		tombstone, isTombstone := object.(cache.DeletedFinalStateUnknown)
		if isTombstone {
			object = tombstone.Obj
		}
		if cached, exists, _ := informer.GetStore().Get(object); exists {
			event["cached"] = cached
		}
		event["handler"], event["call"], event["object"], event["tombstone"] = name, call, object, isTombstone
		emit(ctx, event)
	}
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
		AddFunc:    func(object any, initial bool) { tell("add", object, fields{"initial": initial}) },
		UpdateFunc: func(old, object any) { tell("update", object, fields{"old": old}) },
		DeleteFunc: func(object any) { tell("delete", object, fields{}) },
	})
	check(err)
	return &block
}

func startInformer(ctx context.Context, config *rest.Config, t task) (running, error) {
	streaming.Store(t.Streaming)
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	factory := dynamicinformer.NewFilteredDynamicSharedInformerFactory(
		client, time.Duration(t.ResyncSeconds)*time.Second, t.Namespace,
		func(o *metav1.ListOptions) { o.LabelSelector, o.FieldSelector = t.LabelSelector, t.FieldSelector })
	// Each handler asks the factory for the informer, as separate controllers would.
	informer := func() cache.SharedIndexInformer { return factory.ForResource(t.Resource.gvr()).Informer() }
	blocks := map[string]*sync.Mutex{"first": addHandler(ctx, informer(), "first")}
	factory.Start(ctx.Done())
	return func(m message) fields {
		switch m.Ask {
		case "add-handler":
			blocks[m.Handler] = addHandler(ctx, informer(), m.Handler)
			factory.Start(ctx.Done())
		case "block-handler":
			blocks[m.Handler].Lock()
		case "unblock-handler":
			blocks[m.Handler].Unlock()
		case "cache":
			hasSynced, keys := informer().HasSynced(), informer().GetIndexer().ListKeys()
			if m.Namespace != "" {
				keys, _ = informer().GetIndexer().IndexKeys(cache.NamespaceIndex, m.Namespace)
			}
			slices.Sort(keys)
			return fields{"hasSynced": hasSynced, "keys": append([]string{}, keys...)}
		}
		return fields{}
	}, nil
}
