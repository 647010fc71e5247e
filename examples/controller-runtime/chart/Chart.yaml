apiVersion: v2
name: greetings
version: 0.1.0
