apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.toys.example}
spec:
  group: toys.example
  scope: Namespaced
  names: {kind: Widget, plural: widgets, shortNames: [wd], categories: [toys]}
  versions:
  - name: v1beta1
    served: true
    storage: false
    deprecated: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
      scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
    selectableFields: [{jsonPath: .spec.colour}]
    additionalPrinterColumns:
    - {name: Colour, type: string, jsonPath: .spec.colour}
    - {name: Replicas, type: integer, jsonPath: .spec.replicas}
    - {name: Tags, type: string, jsonPath: .spec.tags, priority: 1}
    - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        type: object
        description: A toy.
        properties:
          status:
            type: object
            properties:
              replicas: {type: integer}
              conditions: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}
          spec:
            type: object
            description: What it should be like.
            x-kubernetes-validations:
            - {rule: "!has(self.limit) || self.replicas <= self.limit", messageExpression: "'too many ' + 'replicas'"}
            - {rule: "!has(self.tags) || self.tags.all(tag, tag.matches('^(?i)[a-z]+$'))", fieldPath: .tags, reason: FieldValueForbidden}
            properties:
              colour: {type: string, enum: [red, green], default: red, description: Its paint.}
              replicas: {type: integer, minimum: 0, default: 1}
              limit: {type: integer, minimum: 1, exclusiveMinimum: true, multipleOf: 2}
              weight: {type: number, maximum: 9.5}
              made: {type: string, format: date-time, x-kubernetes-validations: [{rule: "self < timestamp('2100-01-01T00:00:00Z')"}]}
              memory: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: "quantity(self).isLessThan(quantity('1Gi'))"}]}
              serial: {type: string, maxLength: 9, pattern: '^\d+$', x-kubernetes-validations: [{rule: self == oldSelf, message: is immutable}]}
              port: {x-kubernetes-int-or-string: true}
              note: {type: string, nullable: true}
              tags: {type: array, maxItems: 5, x-kubernetes-list-type: set, items: {type: string, maxLength: 9}}
              sizes: {type: object, maxProperties: 2, additionalProperties: {type: integer}}
              source: {type: object, properties: {url: {type: string}, path: {type: string}}, oneOf: [{required: [url]}, {required: [path]}]}
              template: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              parts:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                items:
                  type: object
                  required: [name]
                  properties: {name: {type: string}, count: {type: integer, default: 1}}
