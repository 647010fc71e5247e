// The mock server of kubebuilder-declarative-pattern, as it comes.
package main

import (
	"log"
	"net/http"

	"example.com/servers/serve"
	"sigs.k8s.io/kubebuilder-declarative-pattern/mockkubeapiserver"
)

func main() {
	serve.Each(func() http.Handler {
		server, err := mockkubeapiserver.NewMockKubeAPIServer("")
		if err != nil {
			log.Fatal(err)
		}
		return server
	})
}
