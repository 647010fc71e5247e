// The adapter for client-go. It speaks the protocol of adapters/client.schema.json.
package main

import (
	"context"
	"encoding/json"
	"os"
	"runtime/debug"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

type fields = map[string]any

type resource struct{ APIVersion, Kind, Plural string }

func (r resource) gvk() schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(r.APIVersion, r.Kind)
}

func (r resource) gvr() schema.GroupVersionResource {
	return r.gvk().GroupVersion().WithResource(r.Plural)
}

// The members that a task and a call have in common.
type scope struct {
	Resource                                resource
	Namespace, LabelSelector, FieldSelector string
}

type task struct {
	scope
	Run             string
	ResyncSeconds   int
	Streaming, Sink bool
	Kinds           []resource
}

type overrides struct {
	Kubeconfig, Context, Cluster, User, Server, Token                 string
	CertificateAuthority, ClientCertificate, ClientKey, TLSServerName string
	InsecureSkipTLSVerify                                             bool
	QPS                                                               float32
	Burst                                                             int
}

type message struct {
	call
	Ask, Handler, Key, Type, Reason, Message string
	Task                                     task
	Overrides                                overrides
	Milliseconds                             int64
	Object                                   json.RawMessage
}

// A running task answers the messages between "start" and "stop".
type running func(message) fields

var output sync.Mutex

// say prints a line, unless it comes from a task that has been stopped.
func say(ctx context.Context, line fields) {
	output.Lock()
	defer output.Unlock()
	if ctx.Err() == nil {
		check(json.NewEncoder(os.Stdout).Encode(line))
	}
}

func emit(ctx context.Context, event fields) { say(ctx, fields{"event": event}) }

// check is for errors that would be the adapter's, and not the library's.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func describe() fields {
	version := ""
	build, _ := debug.ReadBuildInfo()
	for _, module := range build.Deps {
		if module.Path == "k8s.io/client-go" {
			version = module.Version
		}
	}
	return fields{
		"protocol": 2, "name": "client-go", "version": version, "kubernetesVersion": "v1" + version[2:],
		"capabilities": strings.Fields(`overrides throttling rate-settings library retries resuming-watch
			leader-election informer shared-informers work-queue event-recorder`),
	}
}

func load(given overrides) clientcmd.ClientConfig {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = given.Kubeconfig
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{
		ClusterDefaults: clientcmd.ClusterDefaults,
		CurrentContext:  given.Context,
		Context:         clientcmdapi.Context{Cluster: given.Cluster, AuthInfo: given.User},
		AuthInfo: clientcmdapi.AuthInfo{
			Token: given.Token, ClientCertificate: given.ClientCertificate, ClientKey: given.ClientKey,
		},
		ClusterInfo: clientcmdapi.Cluster{
			Server: given.Server, CertificateAuthority: given.CertificateAuthority,
			TLSServerName: given.TLSServerName, InsecureSkipTLSVerify: given.InsecureSkipTLSVerify,
		},
	})
}

func start(ctx context.Context, m message) (running, fields) {
	if m.Task.Run == "work-queue" {
		return startQueue(ctx), fields{}
	}
	loader := load(m.Overrides)
	config, err := loader.ClientConfig()
	if err != nil {
		return nil, fields{"error": err.Error()}
	}
	if !strings.Contains(config.Host, "://127.0.0.1:") {
		return nil, fields{"undialled": config.Host}
	}
	config.QPS, config.Burst = m.Overrides.QPS, m.Overrides.Burst
	// The typed clients would send protobuf, and scenarios read the bodies.
	config.ContentType = "application/json"
	starters := map[string]func(context.Context, *rest.Config, task) (running, error){
		"library": startLibrary, "informer": startInformer, "event-recorder": startRecorder,
	}
	answer, err := starters[m.Task.Run](ctx, config, m.Task)
	if err != nil {
		return nil, fields{"error": err.Error()}
	}
	return func(m message) fields {
		if m.Ask != "settings" {
			return answer(m)
		}
		raw, _ := loader.RawConfig()
		namespace, _, _ := loader.Namespace()
		return fields{"context": raw.CurrentContext, "namespace": namespace}
	}, fields{}
}

func main() {
	var current running
	stop := func() {}
	for input := json.NewDecoder(os.Stdin); input.More(); {
		var m message
		check(input.Decode(&m))
		answer := fields{}
		switch m.Ask {
		case "describe":
			answer = describe()
		case "start":
			ctx, cancel := context.WithCancel(context.Background())
			stop = cancel
			current, answer = start(ctx, m)
		case "stop":
			stop()
		default:
			answer = current(m)
		}
		say(context.Background(), answer)
	}
	stop()
}
