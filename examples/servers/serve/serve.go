// Package serve is the Go side of double.js.
package serve

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
)

// Each answers every line of input with the URL of a new server on loopback.
func Each(newHandler func() http.Handler) {
	var server *httptest.Server
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		if server != nil {
			go server.Close()
		}
		server = httptest.NewServer(newHandler())
		fmt.Println(server.URL)
	}
}
