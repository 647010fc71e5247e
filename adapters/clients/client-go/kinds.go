package main

import (
	"context"
	"encoding/json"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
)

// What every typed client has, for objects T and lists L.
type client[T metav1.Object, L runtime.Object] interface {
	Get(context.Context, string, metav1.GetOptions) (T, error)
	List(context.Context, metav1.ListOptions) (L, error)
	Create(context.Context, T, metav1.CreateOptions) (T, error)
	Update(context.Context, T, metav1.UpdateOptions) (T, error)
	Patch(context.Context, string, types.PatchType, []byte, metav1.PatchOptions, ...string) (T, error)
	Delete(context.Context, string, metav1.DeleteOptions) error
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

type statusClient[T any] interface {
	UpdateStatus(context.Context, T, metav1.UpdateOptions) (T, error)
}

type collectionClient interface {
	DeleteCollection(context.Context, metav1.DeleteOptions, metav1.ListOptions) error
}

// untyped gives the dynamic client the signatures of a typed one.
type untyped struct{ dynamic.ResourceInterface }

type anyObject = *unstructured.Unstructured

func (u untyped) Get(ctx context.Context, name string, o metav1.GetOptions) (anyObject, error) {
	return u.ResourceInterface.Get(ctx, name, o)
}

func (u untyped) Create(ctx context.Context, object anyObject, o metav1.CreateOptions) (anyObject, error) {
	return u.ResourceInterface.Create(ctx, object, o)
}

func (u untyped) Update(ctx context.Context, object anyObject, o metav1.UpdateOptions) (anyObject, error) {
	return u.ResourceInterface.Update(ctx, object, o)
}

func (u untyped) Delete(ctx context.Context, name string, o metav1.DeleteOptions) error {
	return u.ResourceInterface.Delete(ctx, name, o)
}

func decoded[T any](data []byte) (object T) {
	check(json.Unmarshal(data, &object))
	return object
}

func (l library) performOnKind(ctx context.Context, c call) (fields, error) {
	core := l.typed.CoreV1()
	switch c.Resource.Kind {
	case "ConfigMap":
		return perform[*corev1.ConfigMap](ctx, core.ConfigMaps(c.Namespace), c)
	case "Secret":
		return perform[*corev1.Secret](ctx, core.Secrets(c.Namespace), c)
	case "Pod":
		return perform[*corev1.Pod](ctx, core.Pods(c.Namespace), c)
	case "Service":
		return perform[*corev1.Service](ctx, core.Services(c.Namespace), c)
	case "Namespace":
		return perform[*corev1.Namespace](ctx, core.Namespaces(), c)
	case "Deployment":
		return perform[*appsv1.Deployment](ctx, l.typed.AppsV1().Deployments(c.Namespace), c)
	case "Lease":
		return perform[*coordinationv1.Lease](ctx, l.typed.CoordinationV1().Leases(c.Namespace), c)
	case "NetworkPolicy":
		return perform[*networkingv1.NetworkPolicy](ctx, l.typed.NetworkingV1().NetworkPolicies(c.Namespace), c)
	case "Role":
		return perform[*rbacv1.Role](ctx, l.typed.RbacV1().Roles(c.Namespace), c)
	}
	return perform[anyObject](ctx, untyped{l.dynamic.Resource(c.Resource.gvr()).Namespace(c.Namespace)}, c)
}
