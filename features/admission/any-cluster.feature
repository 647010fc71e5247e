@admission
Feature: Defaults and parameters, as any cluster shows them
  These need no API server of their own.

  @ADM-700
  Rule: A Pod's empty fields get their defaults

    Scenario: A Pod that says little gets the usual policies, times and paths
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {schedulerName: null}
        """
      Then the response is 201 with:
        | spec.restartPolicy                          | Always               |
        | spec.schedulerName                          | default-scheduler    |
        | spec.dnsPolicy                              | ClusterFirst         |
        | spec.terminationGracePeriodSeconds          | 30                   |
        | spec.enableServiceLinks                     | true                 |
        | spec.containers[0].terminationMessagePath   | /dev/termination-log |
        | spec.containers[0].terminationMessagePolicy | File                 |

  @ADM-701
  Rule: A policy takes its parameters from the object that its binding names, or from each that it selects

    Background:
      Given the custom kind Limit is defined
      And these objects exist:
        """
        {apiVersion: $GROUP/v1, kind: Limit, metadata: {name: loose, labels: {used: "yes"}}, spec: {longest: 5}}
        ---
        {apiVersion: $GROUP/v1, kind: Limit, metadata: {name: tight, labels: {used: "yes"}}, spec: {longest: 3}}
        ---
        {apiVersion: $GROUP/v1, kind: Limit, metadata: {name: unused}, spec: {longest: 1}}
        """
      And a ValidatingAdmissionPolicy with:
        """
        paramKind: {apiVersion: $GROUP/v1, kind: Limit}
        validations: [{expression: "size(object.metadata.name) <= params.spec.longest"}]
        """

    @slow
    Scenario: A policy follows the parameters that are named, selected and missing
      Given the policy is bound with:
        """
        paramRef: {name: loose, namespace: $NAMESPACE, parameterNotFoundAction: Deny}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object          | answer |
        | create | Secret "abcde"  | 201    |
        | create | Secret "abcdef" | 422    |
      When I send ValidatingAdmissionPolicyBinding "$ID" this merge patch:
        """
        spec: {paramRef: {name: null, selector: {matchLabels: {used: "yes"}}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object        | answer |
        | create | Secret "abc"  | 201    |
        | create | Secret "abcd" | 422    |
      When I delete all Limits
      Then these reads and dry runs soon get these answers:
        | verb   | object     | answer |
        | create | Secret "a" | 422    |
      When I send ValidatingAdmissionPolicyBinding "$ID" this merge patch:
        """
        spec: {paramRef: {parameterNotFoundAction: Allow}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object          | answer |
        | create | Secret "abcdef" | 201    |
