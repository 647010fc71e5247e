package main

import (
	"context"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/record"
)

// custom stands for the type that an operator's author would write for a custom kind.
type custom struct{ metav1.PartialObjectMetadata }

func newObject(gvk schema.GroupVersionKind) runtime.Object {
	if object, err := scheme.Scheme.New(gvk); err == nil {
		return object
	}
	return &custom{}
}

func startRecorder(ctx context.Context, config *rest.Config, t task) (running, error) {
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	known := runtime.NewScheme()
	for _, kind := range t.Kinds {
		known.AddKnownTypeWithName(kind.gvk(), newObject(kind.gvk()))
	}
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartLogging(func(format string, args ...any) { emit(ctx, fields{"log": fmt.Sprintf(format, args...)}) })
	if t.Sink {
		broadcaster.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: client.CoreV1().Events("")})
	}
	recorder := broadcaster.NewRecorder(known, corev1.EventSource{Component: "kube-tck"})
	return func(m message) fields {
		object := newObject(decoded[*metav1.TypeMeta](m.Object).GroupVersionKind())
		check(json.Unmarshal(m.Object, object))
		// A typed client clears these two fields as it decodes.
		object.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{})
		recorder.Event(object, m.Type, m.Reason, m.Message)
		return fields{}
	}, nil
}
