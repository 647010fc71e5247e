@authentication @requires:component-flags
Feature: Settings that the API server cannot start with
  A flag's value and the file that it names are read once, at the start.

  @AUTHN-2200 @detail
  Rule: The server does not start with a value that it cannot read, or with a file that no mode uses

    Scenario Outline: The server refuses one flag
      Given the API server's file "short.csv" holds:
        """
        token,jane
        """
      And the API server's file "policy.jsonl" holds:
        """
        {"apiVersion": "abac.authorization.kubernetes.io/v1beta1", "kind": "Policy", "spec": {"user": "jane"}}
        """
      When I start an API server with "<flag>"
      Then it refuses to start, saying '<message>'

      Examples:
        | case                    | flag                                     | message                                                            |
        | a token without a uid   | --token-auth-file=short.csv              | must have at least 3 columns (token, user name, user uid), found 2 |
        | a policy without ABAC   | --authorization-policy-file=policy.jsonl | cannot specify --authorization-policy-file without mode ABAC       |
        | a duration that is none | --request-timeout=soon                   | invalid duration "soon"                                            |
        | a number that is none   | --max-requests-inflight=1x               | invalid argument "1x" for "--max-requests-inflight" flag           |
