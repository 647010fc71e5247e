@client
Feature: What the server does about unknown fields
  The parameter fieldValidation lets a client choose between a refusal, a warning and silence.

  @CLI-038
  Rule: Without fieldValidation the server warns of unknown fields, and with Strict it names every unknown and repeated one

    @assumes:no-warnings
    Scenario Outline: An object with an unknown field is stored without it
      When I create ConfigMap "a" using "<query>" with:
        """
        colour: red
        """
      Then the response is 201 Created with:
        | colour | (absent) |
      And the response has these headers:
        | Warning | <warning> |

      Examples:
        | case    | query                  | warning           |
        | default |                        | (contains) colour |
        | Warn    | fieldValidation=Warn   | (contains) colour |
        | Ignore  | fieldValidation=Ignore | (absent)          |

    Scenario: Strict field validation refuses a create and names each field
      When I send POST "/api/v1/namespaces/$NAMESPACE/configmaps?fieldValidation=Strict" with this "application/json" body:
        """
        {"metadata": {"name": "a"}, "colour": "red", "data": {"size": "small", "size": "large"}}
        """
      Then the response is 400 BadRequest with:
        | message | (contains) "colour"    |
        | message | (contains) "data.size" |
      And ConfigMap "a" does not exist

    Scenario: Strict field validation refuses a patch too
      Given ConfigMap "a" exists
      When I send ConfigMap "a" this merge patch using "fieldValidation=Strict":
        """
        colour: red
        """
      Then the response is 422 Invalid
      And ConfigMap "a" is unchanged
