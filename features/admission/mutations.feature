@admission @requires:component-flags @since:1.34
Feature: What a mutating policy can write
  Before 1.36 these policies are off unless flags turn them on.

  @ADM-930
  Rule: A mutation can escape a key, write a part of the object elsewhere, and follow each of its parameters

    Scenario: A JSON patch writes escaped keys, numbers and copied parts, once for each parameter
      Given the API server runs with "--feature-gates=MutatingAdmissionPolicy=true --runtime-config=admissionregistration.k8s.io/v1beta1=true"
      And ServiceAccount "runner" exists
      And ConfigMap "one" exists with:
        """
        metadata: {labels: {used: "yes"}}
        """
      And ConfigMap "two" exists with:
        """
        metadata: {labels: {used: "yes"}}
        """
      And a MutatingAdmissionPolicy with:
        """
        paramKind: {apiVersion: v1, kind: ConfigMap}
        mutations:
          - patchType: JSONPatch
            jsonPatch:
              expression: >-
                [JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey('a.example/' + params.metadata.name), value: ''},
                 JSONPatch{op: 'add', path: '/metadata/annotations', value: {'key': jsonpatch.escapeKey('~/')}},
                 JSONPatch{op: 'add', path: '/spec/activeDeadlineSeconds', value: 60},
                 JSONPatch{op: 'copy', from: '/spec/serviceAccountName', path: '/spec/hostname'},
                 JSONPatch{op: 'add', path: '/spec/nodeSelector', value: params.metadata.labels}]
        """
      And the policy is bound with:
        """
        paramRef: {selector: {matchLabels: {used: "yes"}}, parameterNotFoundAction: Deny}
        """
      When I create Pod "a" using "dryRun=All" with:
        """
        {metadata: {labels: {team: blue}}, spec: {serviceAccountName: runner}}
        """
      Then the response soon is 201 with:
        | metadata.labels            | {team: blue, a.example/one: "", a.example/two: ""} |
        | metadata.annotations.key   | ~0~1                                               |
        | spec.activeDeadlineSeconds | 60                                                 |
        | spec.hostname              | runner                                             |
        | spec.nodeSelector          | {used: "yes"}                                      |
      And these requests, one after another, get these answers:
        | request                              | using      | with                                                                                                                                                                                                                                                                                                                                                                                                                                                                              | answer | causes                                                                                                                                                                  |
        | POST MutatingAdmissionPolicy "$ID-b" | dryRun=All | spec: {reinvocationPolicy: Never, matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}, mutations: [{patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{op: 1}]"}}, {patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{verb: 'add'}]"}}, {patchType: JSONPatch, jsonPatch: {expression: "Object{}"}}, {patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{spec: Objects{}}"}}]} | 422    | spec.mutations[0].jsonPatch.expression, spec.mutations[1].jsonPatch.expression, spec.mutations[2].jsonPatch.expression, spec.mutations[3].applyConfiguration.expression |
