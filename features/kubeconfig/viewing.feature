@kubeconfig @subject:client @client-requires:config-commands
Feature: What kubectl config shows and refuses
  A view hides secrets, and the commands that need a context say so when there is none.

  @CFG-2200
  Rule: A view hides a password, shows no list that is empty, and cannot be cut down without a context

    Scenario: A kubeconfig has only a user, until a context is added
      Given a mock server that stands for every cluster
      And the file "only.yaml" holds:
        """
        {apiVersion: v1, kind: Config, users: [{name: jane, user: {username: jane, password: secret}}]}
        """
      And the variable KUBECONFIG is "only.yaml"
      When the client runs `kubectl config view -o json`
      Then the client's output has:
        | users[0].user | {username: jane, password: REDACTED} |
        | clusters      | null                                 |
      When the client runs `kubectl config view --minify -o json`
      Then the client fails, saying "current-context must exist in order to minify"
      When the client runs `kubectl config current-context`
      Then the client fails, saying "current-context is not set"
      When the client runs `kubectl config use-context red`
      Then the client fails, saying 'no context exists with the name: "red"'
      When the client runs `kubectl config set-context red --user jane`
      And the client runs `kubectl config view --minify --context red -o json`
      Then the client's output has:
        | current-context | red    |
        | users[*].name   | [jane] |
