@api
Feature: Where the proxy of a Service cannot lead
  The name in the path may have a scheme before it and a port after it.

  @API-2231 @detail
  Rule: The proxy of a Service refuses a malformed name, a port that it lacks, and one without ready endpoints

    Scenario: A Service's Endpoints are missing, empty and not ready
      Given Service "a" exists with:
        """
        spec: {ports: [{name: web, port: 80}]}
        """
      Then these requests, one after another, get these answers:
        | request                                                        | type  | with                                                                              | answer | saying                                           |
        | GET /api/v1/namespaces/$NAMESPACE/services/a:81/proxy/         |       |                                                                                   | 503    | no service port 81 found for service "a"         |
        | GET /api/v1/namespaces/$NAMESPACE/services/b:80/proxy/         |       |                                                                                   | 404    | services "b" not found                           |
        | GET /api/v1/namespaces/$NAMESPACE/services/a:80/proxy/         |       |                                                                                   | 404    | "a" not found                                    |
        | POST Endpoints "a"                                             |       |                                                                                   | 201    |                                                  |
        | GET /api/v1/namespaces/$NAMESPACE/services/a:x80/proxy/        |       |                                                                                   | 503    | no endpoints available for service "a"           |
        | PATCH Endpoints "a"                                            | merge | subsets: [{notReadyAddresses: [{ip: 192.0.2.1}], ports: [{name: web, port: 80}]}] | 200    |                                                  |
        | GET /api/v1/namespaces/$NAMESPACE/services/https:a:web/proxy/  |       |                                                                                   | 503    | no endpoints available for service "https:a:web" |
        | GET /api/v1/namespaces/$NAMESPACE/services/a:80x/proxy/        |       |                                                                                   | 503    | no endpoints available for service "a:80x"       |
        | GET /api/v1/namespaces/$NAMESPACE/services/httpx:a:web/proxy/  |       |                                                                                   | 400    | invalid service request "httpx:a:web"            |
        | GET /api/v1/namespaces/$NAMESPACE/services/xhttp:a:web/proxy/  |       |                                                                                   | 400    | invalid service request "xhttp:a:web"            |
        | GET /api/v1/namespaces/$NAMESPACE/services/http:a:web:1/proxy/ |       |                                                                                   | 400    | invalid service request "http:a:web:1"           |
        | GET /api/v1/namespaces/$NAMESPACE/services/:web/proxy/         |       |                                                                                   | 400    | invalid service request ":web"                   |
