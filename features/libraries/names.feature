@libraries @subject:client @client-requires:library
Feature: Names in a path
  A name often comes from a user, or from a field that was left empty. It must never lead to another object.

  Background:
    Given the client reaches the cluster through a recording proxy
    And Secret "a" exists

  @LIB-030
  Rule: A library escapes a name, so that any which the server allows can be used

    Scenario Outline: A library reads a Role with an unusual name
      Given Role "<name>" exists
      When the library makes these calls:
        | call | object        |
        | get  | Role "<name>" |
      Then the library's answer has:
        | object.metadata.uid | $UID |

      Examples:
        | case                 | name           |
        | colons               | system:my:role |
        | a space              | my role        |
        | a plus               | a+b            |
        | a question mark      | why?not        |
        | a hash               | no#1           |
        | letters beyond ASCII | rôle-役         |

  @LIB-031
  Rule: A library deletes nothing for a name that no object has

    Scenario Outline: A library's delete of a wrong name leaves the Secret "a" alone
      When the library makes these calls:
        | call   | object   | answer         |
        | delete | <object> | an error or ok |
      Then Secret "a" is unchanged
      And the library makes these calls:
        | call | object     | answer |
        | get  | Secret "a" | ok     |

      Examples:
        | case                           | object                   |
        | an empty name                  | Secret ""                |
        | a dot                          | Secret "."               |
        | a name with a query            | Secret "a?b"             |
        | a name with a fragment         | Secret "a#b"             |
        | a name that is already escaped | Secret "%61"             |
        | a path to another kind         | ConfigMap "../secrets/a" |

  @LIB-032
  Rule: To get an empty name through a library is an error, and not a list

    Scenario: A library refuses to get a name that was never filled in
      When the library makes these calls:
        | call | object     | answer   |
        | get  | Secret ""  | an error |
        | get  | Secret "a" | ok       |
      Then the library's answer has:
        | object.metadata.uid | $UID |
