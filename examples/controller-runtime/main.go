// An operator that keeps a ConfigMap for each Greeting, and a webhook that refuses to greet nobody.
package main

import (
	"flag"
	"log"

	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

func newManager(config *rest.Config, namespace string, hooks webhook.Options) (ctrl.Manager, error) {
	manager, err := ctrl.NewManager(config, ctrl.Options{
		Cache:         cache.Options{DefaultNamespaces: map[string]cache.Config{namespace: {}}},
		Metrics:       server.Options{BindAddress: "0"},
		WebhookServer: webhook.NewServer(hooks),
	})
	if err != nil {
		return nil, err
	}
	return manager, addGreetings(manager)
}

func main() {
	var hooks webhook.Options
	namespace := flag.String("namespace", "default", "the namespace to watch")
	flag.StringVar(&hooks.Host, "webhook-host", "", "the address of the webhook (default: every address)")
	flag.IntVar(&hooks.Port, "webhook-port", webhook.DefaultPort, "the port of the webhook")
	flag.Parse()
	ctrl.SetLogger(zap.New())
	manager, err := newManager(ctrl.GetConfigOrDie(), *namespace, hooks)
	if err == nil {
		err = manager.Start(ctrl.SetupSignalHandler())
	}
	if err != nil {
		log.Fatal(err)
	}
}
