package main

import (
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

func BenchmarkStartAndStop(b *testing.B) {
	for b.Loop() {
		environment := &envtest.Environment{}
		// A real API server cannot choose an address where there is no default route.
		environment.ControlPlane.GetAPIServer().Configure().Set("advertise-address", "192.0.2.1")
		if _, err := environment.Start(); err != nil {
			b.Fatal(err)
		}
		if err := environment.Stop(); err != nil {
			b.Fatal(err)
		}
	}
}
