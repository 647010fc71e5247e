package main

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

type reconciler struct{ client.Client }

func (r reconciler) Reconcile(ctx context.Context, greeting *Greeting) (ctrl.Result, error) {
	card := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: greeting.Namespace, Name: greeting.Name}}
	_, err := ctrl.CreateOrUpdate(ctx, r, card, func() error {
		card.Data = map[string]string{"text": "Hello, " + greeting.Spec.To}
		return ctrl.SetControllerReference(greeting, card, r.Scheme())
	})
	return ctrl.Result{}, err
}

func addGreetings(manager ctrl.Manager) error {
	decoder := admission.NewDecoder(manager.GetScheme())
	validate := func(_ context.Context, request admission.Request) admission.Response {
		var greeting Greeting
		if err := decoder.Decode(request, &greeting); err != nil || greeting.Spec.To == "nobody" {
			return admission.Denied("a greeting needs somebody to greet")
		}
		return admission.Allowed("")
	}
	manager.GetWebhookServer().Register("/validate", &admission.Webhook{Handler: admission.HandlerFunc(validate)})
	return ctrl.NewControllerManagedBy(manager).
		For(&Greeting{}).
		Owns(&corev1.ConfigMap{}).
		Complete(reconcile.AsReconciler(manager.GetClient(), reconciler{manager.GetClient()}))
}
