// A thin HTTP front for controller-runtime's fake client. What no call of the client can express gets 501, which is a skip.
package main

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"

	"example.com/servers/serve"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/meta/testrestmapper"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

var (
	mapper meta.RESTMapper = testrestmapper.TestOnlyStaticRESTMapper(scheme.Scheme)
	paths                  = regexp.MustCompile(`^/(?:api|apis/([^/]+))/([^/]+)(?:/namespaces/([^/]+))?/(\w+)(?:/([^/]+)(?:/(status))?)?$`)
)

func lacking(what string) error {
	return &apierrors.StatusError{ErrStatus: metav1.Status{Code: 501, Message: "the fake client has no call for " + what}}
}

func answer(c client.WithWatch, r *http.Request) (int, any, error) {
	parts := paths.FindStringSubmatch(r.URL.Path)
	if parts == nil {
		return 0, nil, lacking("this path")
	}
	if accept := r.Header.Get("Accept"); r.Header.Get("Impersonate-User") != "" || (accept != "" && accept != "application/json") {
		return 0, nil, lacking("such a header")
	}
	kind, err := mapper.KindFor(schema.GroupVersionResource{Group: parts[1], Version: parts[2], Resource: parts[4]})
	if err != nil || kind.Group != parts[1] || strings.HasSuffix(kind.Kind, "Review") {
		return 0, nil, lacking("this kind")
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return 0, nil, err
	}
	return call{c, r, kind, client.ObjectKey{Namespace: parts[3], Name: parts[5]}, parts[6] != "", body}.make()
}

func stream(w http.ResponseWriter, r *http.Request, watcher watch.Interface) {
	defer watcher.Stop()
	for http.NewResponseController(w).Flush() == nil {
		select {
		case <-r.Context().Done():
			return
		case event, isOpen := <-watcher.ResultChan():
			if !isOpen || json.NewEncoder(w).Encode(map[string]any{"type": event.Type, "object": event.Object}) != nil {
				return
			}
		}
	}
}

func main() {
	serve.Each(func() http.Handler {
		c := fake.NewClientBuilder().WithReturnManagedFields().Build()
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			code, result, err := answer(c, r)
			if err != nil {
				status := metav1.Status{Code: 500, Message: err.Error()}
				if known := apierrors.APIStatus(nil); errors.As(err, &known) {
					status = known.Status()
				}
				status.Kind, status.APIVersion = "Status", "v1"
				code, result = int(status.Code), status
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(code)
			if watcher, isWatch := result.(watch.Interface); isWatch {
				stream(w, r, watcher)
			} else {
				_ = json.NewEncoder(w).Encode(result)
			}
		})
	})
}
