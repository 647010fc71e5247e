package main

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

func validation() *admissionv1.ValidatingWebhookConfiguration {
	rule := admissionv1.Rule{APIGroups: []string{"greetings.example.com"}, APIVersions: []string{"v1"}, Resources: []string{"greetings"}}
	return &admissionv1.ValidatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: "greetings"},
		Webhooks: []admissionv1.ValidatingWebhook{{
			Name:                    "validate.greetings.example.com",
			ClientConfig:            admissionv1.WebhookClientConfig{Service: &admissionv1.ServiceReference{Path: ptr.To("validate")}},
			Rules:                   []admissionv1.RuleWithOperations{{Operations: []admissionv1.OperationType{admissionv1.Create}, Rule: rule}},
			SideEffects:             ptr.To(admissionv1.SideEffectClassNone),
			AdmissionReviewVersions: []string{"v1"},
		}},
	}
}

// The last check needs a garbage collector: run it on `kube-tck envtest DIR --with garbage-collection`.
func TestGreetings(t *testing.T) {
	g := NewWithT(t)
	g.SetDefaultEventuallyTimeout(time.Minute)
	environment := &envtest.Environment{CRDDirectoryPaths: []string{"chart/crds"}}
	hooks := &environment.WebhookInstallOptions
	hooks.ValidatingWebhooks = append(hooks.ValidatingWebhooks, validation())
	config, err := environment.Start()
	g.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { g.Expect(environment.Stop()).To(Succeed()) })
	options := webhook.Options{Host: hooks.LocalServingHost, Port: hooks.LocalServingPort, CertDir: hooks.LocalServingCertDir}
	manager, err := newManager(config, "default", options)
	g.Expect(err).NotTo(HaveOccurred())
	ctx, cluster := t.Context(), manager.GetClient()
	go manager.Start(ctx)

	greeting := &Greeting{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "a"}, Spec: GreetingSpec{To: "nobody"}}
	g.Eventually(cluster.Create).WithArguments(ctx, greeting, client.DryRunAll).Should(MatchError(ContainSubstring("somebody to greet")))
	greeting = &Greeting{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "a"}, Spec: GreetingSpec{To: "world"}}
	g.Expect(cluster.Create(ctx, greeting)).To(Succeed())
	var card corev1.ConfigMap
	g.Eventually(cluster.Get).WithArguments(ctx, client.ObjectKeyFromObject(greeting), &card).Should(Succeed())
	g.Expect(card.Data).To(HaveKeyWithValue("text", "Hello, world"))
	g.Expect(cluster.Delete(ctx, greeting)).To(Succeed())
	g.Eventually(cluster.Get).WithArguments(ctx, client.ObjectKeyFromObject(greeting), &card).Should(MatchError(ContainSubstring("not found")))
}
