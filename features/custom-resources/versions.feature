@custom-resources
Feature: Versions of a custom kind
  A kind can be served in several versions, and is stored in one. In these definitions each version is served, and the
  first is stored, unless they say otherwise.

  @CRD-033
  Rule: Exactly one version of a custom kind is the storage version

    Scenario Outline: A definition without exactly one storage version is refused
      When I define the custom kind Widget with:
        """
        versions: [{name: v1, storage: <storage>}, {name: v2, storage: <storage>}]
        """
      Then the response is 422 Invalid with:
        | details.causes[*].field | (contains) spec.versions |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case | storage | saying                                                  |
        | two  | true    | must have exactly one version marked as storage version |
        | none | false   | must have at least one stored version                   |

  @CRD-034
  Rule: Every served version shows the same objects, pruned by its own schema and by the stored one

    Background:
      Given the custom kind Widget is defined with:
        """
        versions:
        - {name: v1, spec: {properties: {both: {type: string}, old: {type: string}}}}
        - {name: v2, spec: {properties: {both: {type: string}, new: {type: string}}}}
        - {name: v3, served: false}
        """

    Scenario: A custom object that is written in one version is read in another
      Given Widget "a" as v1 exists with:
        """
        spec: {both: here, old: here}
        """
      Then Widget "a" as v2 has:
        | apiVersion   | $GROUP/v2    |
        | metadata.uid | $UID         |
        | spec         | {both: here} |

    Scenario: A field that the storage version lacks is lost at once
      When I create Widget "a" as v2 with:
        """
        spec: {both: here, new: here}
        """
      Then the response is 201 Created with:
        | spec | {both: here} |

    Scenario: A version that is not served gets 404
      When I list Widgets as v3
      Then the response is 404

  @CRD-035 @myth
  Rule: Objects are stored in the storage version, and a version that has been one cannot be dropped
    Myth: A custom object is stored in the version in which it was sent.
    It is converted to the storage version first.

    Background:
      Given the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        """

    @detail @requires:storage
    Scenario: A custom object that is sent in another version is kept in the storage version
      When I create Widget "a" as v2
      Then the response is 201 Created with:
        | apiVersion | $GROUP/v2 |
      And the storage key "/registry/$GROUP/widgets/$NAMESPACE/a" has:
        | value.apiVersion | $GROUP/v1 |

    Scenario: storedVersions keeps the earlier storage version
      When I redefine the custom kind Widget with:
        """
        versions: [{name: v2}, {name: v1}]
        """
      Then CustomResourceDefinition "widgets.$GROUP" has:
        | status.storedVersions | [v1, v2] |
      When I redefine the custom kind Widget with:
        """
        versions: [{name: v2}]
        """
      Then the response is 422 Invalid for these causes:
        | field                    |
        | status.storedVersions[0] |

  @CRD-036 @myth @detail @requires:storage
  Rule: A custom object's key has its group and plural, but no version
    Myth: A custom object's key in etcd has its version in it.
    The version is in the URL and in the value.

    Scenario: A custom object is stored under its group and plural
      Given the custom kind Widget is defined
      And Widget "a" exists
      Then the storage key "/registry/$GROUP/widgets/$NAMESPACE/a" has:
        | value.apiVersion   | $GROUP/v1 |
        | value.metadata.uid | $UID      |

  @CRD-037
  Rule: Discovery prefers stable versions to beta and beta to alpha, and higher numbers to lower

    Scenario: Discovery sorts the versions of a definition by priority
      Given the custom kind Widget is defined with:
        """
        versions: [{name: v1alpha1}, {name: v1}, {name: v3, served: false}, {name: v2beta1}, {name: v10}, {name: v2}]
        """
      When I send GET "/apis/$GROUP"
      Then the response soon is 200 with:
        | versions[*].version      | [v10, v2, v1, v2beta1, v1alpha1] |
        | preferredVersion.version | v10                              |

  @CRD-042 @requires:callbacks
  Rule: A webhook can convert between versions

    Scenario: A conversion webhook renames a field, there and back
      Given a conversion webhook that calls spec.size of v1 spec.width in v2
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      When I create Widget "a" as v2 with:
        """
        spec: {width: 3}
        """
      Then Widget "a" as v1 has:
        | spec | {size: 3} |
      And Widget "a" as v2 has:
        | spec | {width: 3} |

    Scenario: Field ownership carries across a conversion
      Given a conversion webhook that calls spec.size of v1 spec.width in v2
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      And "ann" applies Widget "a" as v1 with:
        """
        spec: {size: 3}
        """
      When "bob" applies Widget "a" as v2 with:
        """
        spec: {width: 4}
        """
      Then the response is 409 Conflict for these causes:
        | field      |
        | .spec.size |

    Scenario: When the conversion webhook refuses, only the storage version works
      Given a conversion webhook that refuses, saying "not today"
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      And Widget "a" as v1 exists
      When I read Widget "a" as v2
      Then the response is 500, saying "not today"

  @CRD-043
  Rule: A request in a deprecated version gets a warning

    Scenario Outline: A list gets a warning only in a deprecated version
      Given the custom kind Widget is defined with:
        """
        versions:
        - {name: v2}
        - {name: v1, deprecated: true}
        - {name: v1beta1, deprecated: true, deprecationWarning: Please move on.}
        """
      When I list Widgets as <version>
      Then the response is 200 OK
      And the response has these headers:
        | Warning | <warning> |

      Examples:
        | case             | version | warning                         |
        | current          | v2      | (absent)                        |
        | deprecated       | v1      | (contains) use $GROUP/v2 Widget |
        | in its own words | v1beta1 | (contains) Please move on.      |

  @CRD-972 @detail
  Rule: A new definition with a second storage version is also refused for its storedVersions

    Scenario: Two versions claim the storage, and storedVersions has only the first
      When I define the custom kind Widget with:
        """
        versions: [{name: v1, storage: true}, {name: v2, storage: true}]
        """
      Then the response is 422 Invalid with:
        | details.causes[*].field | (in any order) [spec.versions, status.storedVersions] |
      And the response is 422 Invalid, saying "must have exactly one version marked as storage version … must have the storage version v2"
