@api
Feature: What configures the API server keeps every field
  These objects match nothing but the scenario's own group and users.

  @API-708
  Rule: Every field of a webhook, a policy, a role or a flow's configuration comes back as it was written

    Scenario: A validating webhook's fields come back
      When I create ValidatingWebhookConfiguration "a-$ID" with:
        """
        webhooks:
        - name: a.$GROUP
          clientConfig: {service: {namespace: $NAMESPACE, name: none, path: /a, port: 8443}, caBundle: AP8=}
          admissionReviewVersions: [v1beta1, v1]
          sideEffects: NoneOnDryRun
          failurePolicy: Ignore
          matchPolicy: Exact
          timeoutSeconds: 3
          namespaceSelector: {matchLabels: {nowhere: $ID}}
          objectSelector: {matchLabels: {nothing: $ID}}
          matchConditions: [{name: never, expression: "false"}]
          rules: [{operations: [UPDATE, CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets], scope: Namespaced}]
        """
      And I read ValidatingWebhookConfiguration "a-$ID"
      Then the response has all that was written

    Scenario: A mutating webhook's fields come back
      When I create MutatingWebhookConfiguration "a-$ID" with:
        """
        webhooks:
        - name: a.$GROUP
          reinvocationPolicy: IfNeeded
          clientConfig: {service: {namespace: $NAMESPACE, name: none, path: /a, port: 8443}, caBundle: AP8=}
          admissionReviewVersions: [v1beta1, v1]
          sideEffects: NoneOnDryRun
          failurePolicy: Ignore
          matchPolicy: Exact
          timeoutSeconds: 3
          namespaceSelector: {matchLabels: {nowhere: $ID}}
          objectSelector: {matchLabels: {nothing: $ID}}
          matchConditions: [{name: never, expression: "false"}]
          rules: [{operations: [UPDATE, CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets], scope: Namespaced}]
        """
      And I read MutatingWebhookConfiguration "a-$ID"
      Then the response has all that was written

    Scenario: A validating policy's fields come back
      When I create ValidatingAdmissionPolicy "a-$ID" with:
        """
        spec:
          failurePolicy: Ignore
          paramKind: {apiVersion: $GROUP/v1, kind: Limit}
          matchConditions: [{name: never, expression: "false"}]
          variables: [{name: one, expression: "1"}]
          validations: [{expression: "true", reason: Forbidden, message: never, messageExpression: "'never'"}]
          auditAnnotations: [{key: seen, valueExpression: "'yes'"}]
          matchConstraints:
            matchPolicy: Exact
            namespaceSelector: {matchLabels: {nowhere: $ID}}
            objectSelector: {matchLabels: {nothing: $ID}}
            resourceRules: [{operations: [CREATE], apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets], scope: Cluster}]
            excludeResourceRules: [{operations: ["*"], apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], resourceNames: [a]}]
        """
      And I read ValidatingAdmissionPolicy "a-$ID"
      Then the response has all that was written

    Scenario: The fields of a policy's binding come back
      When I create ValidatingAdmissionPolicyBinding "a-$ID" with:
        """
        spec:
          policyName: none-$ID
          validationActions: [Warn, Audit]
          paramRef: {namespace: $NAMESPACE, selector: {matchLabels: {a: b}}, parameterNotFoundAction: Allow}
          matchResources: {objectSelector: {matchLabels: {nothing: $ID}}}
        """
      And I read ValidatingAdmissionPolicyBinding "a-$ID"
      Then the response has all that was written

    Scenario: A ClusterRole's fields come back
      When I create ClusterRole "a-$ID" with:
        """
        rules:
        - {verbs: [list, get], apiGroups: [$GROUP], resources: [widgets], resourceNames: [b, a]}
        - {verbs: [get], nonResourceURLs: [/$ID]}
        """
      And I read ClusterRole "a-$ID"
      Then the response has all that was written

    Scenario: A RoleBinding's fields come back
      When I create RoleBinding "a" with:
        """
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: none}
        subjects:
        - {kind: ServiceAccount, namespace: $NAMESPACE, name: b}
        - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: a-$ID}
        """
      And I read RoleBinding "a"
      Then the response has all that was written

    Scenario: A FlowSchema's fields come back
      When I create FlowSchema "a-$ID" with:
        """
        spec:
          matchingPrecedence: 9999
          priorityLevelConfiguration: {name: catch-all}
          distinguisherMethod: {type: ByNamespace}
          rules:
          - subjects:
            - {kind: User, user: {name: a-$ID}}
            - {kind: Group, group: {name: b-$ID}}
            - {kind: ServiceAccount, serviceAccount: {namespace: $NAMESPACE, name: c}}
            resourceRules: [{verbs: [get], apiGroups: [$GROUP], resources: [widgets], namespaces: [$NAMESPACE], clusterScope: true}]
            nonResourceRules: [{verbs: [get], nonResourceURLs: [/$ID]}]
        """
      And I read FlowSchema "a-$ID"
      Then the response has all that was written

    Scenario: A priority level's fields come back
      When I create PriorityLevelConfiguration "a-$ID" with:
        """
        spec:
          type: Limited
          limited:
            nominalConcurrencyShares: 0
            lendablePercent: 20
            borrowingLimitPercent: 30
            limitResponse: {type: Queue, queuing: {queues: 5, handSize: 2, queueLengthLimit: 7}}
        """
      And I read PriorityLevelConfiguration "a-$ID"
      Then the response has all that was written

  @API-709
  Rule: Every field of a CustomResourceDefinition or an APIService comes back as it was written

    Scenario: A definition's fields come back
      When I create CustomResourceDefinition "widgets.$GROUP" with:
        """
        spec:
          group: $GROUP
          scope: Namespaced
          names: {kind: Widget, listKind: Widgets, plural: widgets, singular: onewidget, shortNames: [w$ID], categories: [c$ID]}
          versions:
          - name: v1
            served: true
            storage: true
            deprecated: true
            deprecationWarning: use another
            selectableFields: [{jsonPath: .spec.text}]
            additionalPrinterColumns: [{name: Count, type: integer, format: int32, priority: 1, description: how many, jsonPath: .spec.count}]
            subresources:
              status: {}
              scale: {specReplicasPath: .spec.count, statusReplicasPath: .status.count, labelSelectorPath: .spec.text}
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  spec:
                    type: object
                    title: Spec
                    description: what is wanted
                    externalDocs: {description: more, url: "https://example.com"}
                    example: {count: 4}
                    required: [count]
                    x-kubernetes-map-type: atomic
                    x-kubernetes-validations:
                    - {rule: self.count < 9, message: many, messageExpression: "'many'", reason: FieldValueForbidden, fieldPath: .count}
                    - {rule: oldSelf.hasValue() || self.count < 7, optionalOldSelf: true}
                    properties:
                      count: {type: integer, default: 4, minimum: 1, maximum: 11, exclusiveMinimum: true, exclusiveMaximum: true, multipleOf: 2}
                      text: {type: string, format: hostname, minLength: 1, maxLength: 9, pattern: ^a, enum: [ab, aa], nullable: true}
                      mixed: {type: integer, allOf: [{minimum: 1}], anyOf: [{minimum: 2}], oneOf: [{minimum: 3}], not: {minimum: 9}}
                      port: {x-kubernetes-int-or-string: true}
                      map: {type: object, minProperties: 1, maxProperties: 3, additionalProperties: {type: string}}
                      inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
                      list:
                        type: array
                        minItems: 1
                        maxItems: 3
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys: [name]
                        items: {type: object, required: [name], properties: {name: {type: string}}}
        """
      And I read CustomResourceDefinition "widgets.$GROUP"
      Then the response has all that was written

    Scenario: A definition's conversion webhook comes back from a dry run
      When I create CustomResourceDefinition "widgets.$GROUP" using "dryRun=All" with:
        """
        spec:
          group: $GROUP
          scope: Cluster
          names: {kind: Widget, plural: widgets}
          versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
          conversion:
            strategy: Webhook
            webhook:
              conversionReviewVersions: [v1beta1, v1]
              clientConfig: {service: {namespace: $NAMESPACE, name: none, path: /a, port: 8443}}
        """
      Then the response has all that was written

    Scenario: An APIService's fields come back from a dry run
      When I create APIService "v1.$GROUP" using "dryRun=All" with:
        """
        spec:
          group: $GROUP
          version: v1
          groupPriorityMinimum: 70
          versionPriority: 7
          insecureSkipTLSVerify: true
          service: {namespace: $NAMESPACE, name: none, port: 8443}
        """
      Then the response has all that was written
